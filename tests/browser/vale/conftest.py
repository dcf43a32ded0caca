import itertools
from contextlib import closing
from typing import NamedTuple

import pytest

from engines.vale import shuffled_pile
from tests.browser.vale.seat import Seat
from tests.harness.client import Guest, Line, play_vale

A_DAY = 86_400


class Table(NamedTuple):
    """The guests keep a socket each, as a second device would, so that a test can play on without a page."""

    code: str
    guests: list[Guest]
    lines: list[Line]

    @property
    def state(self):
        self.lines[0].do("ping")
        return self.lines[0].state

    def play(self, turns=None):
        for line in self.lines:
            line.do("ping")
        play_vale(self.lines, turns)
        return self

    def ask(self, what):
        return self.guests[0].http.get(f"/api/tables/{self.code}/{what}").raise_for_status().json()


def start_table(guests, seats=None, **options):
    code = guests[0].create(seats=seats or len(guests), **{"turn_seconds": A_DAY, **options})
    for guest in guests[1:]:
        guest.join(code).raise_for_status()
    lines = [guest.connect(code) for guest in guests]
    version = lines[0].do("start")
    for line in lines:
        line.reach(version)
    return Table(code, guests, lines)


def seeds(start, pile, seats):
    """Seeds in a fixed order, keeping those whose pile begins with the given tiles."""
    candidates = (f"{number:064x}" for number in itertools.count(start))
    return (seed for seed in candidates if shuffled_pile(seed, [""] * seats).startswith(pile))


@pytest.fixture
def new_table(new_guest, request):
    """A game after some random turns, the same one at every run.

    `pile` names the first tiles, as in "UE". For anything else, seeds are tried from `seed` on until the table is
    `such_that`; when that takes many, give the test the seed that works.
    """

    def new(turns=0, *, names=("Ana", "Bia"), pile="", seed=0, such_that=lambda table: True, server=None, **options):
        server = server or request.getfixturevalue("server")
        guests = [new_guest(name, server) for name in names]
        candidates = seeds(seed, pile, options.get("seats") or len(names))
        while True:
            with server.dealing(next(candidates)):
                table = start_table(guests, **options)
            if such_that(table.play(turns)):
                return table
            for line in table.lines:
                line.close()

    return new


@pytest.fixture(scope="session")
def finished(server):
    with closing(Guest(server.url, "Ana")) as ana, closing(Guest(server.url, "Bia")) as bia:
        with server.dealing("f" * 64):
            table = start_table([ana, bia])
        yield table.play()


@pytest.fixture
def sit(new_page):
    """Open a table as one of its players, or as a spectator. `prepare` gets the page before it loads."""

    def open_table(table, seat=0, *, query="", url=None, prepare=None, **options):
        page = new_page(**{"reduced_motion": "reduce", **options})
        url = url or table.guests[0].url
        if seat is not None:
            page.context.add_cookies([{"name": "guest", "value": table.guests[seat].cookie, "url": url}])
        seated = Seat(page)
        seated.prepared = prepare and prepare(page)
        page.goto(f"{url}/mesa/{table.code}{query}")
        return seated.reaches()

    return open_table
