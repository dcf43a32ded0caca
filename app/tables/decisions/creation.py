"""The description of a new table. Hosts, rematches, the queue and cups all make their tables from one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.games.interface import Event, GameDefinition
from app.games.options import LONGEST_TURN_SECONDS, BotLevel, Options
from app.refusal import Refusal
from app.store.rows import Source
from app.tables.decisions import lobby
from app.tables.model.events import Configured, Joined, PracticeBegan, RetriedTurn, Started
from app.tables.model.presence import Presence
from app.tables.model.state import TableState


class Entrant(NamedTuple):
    key: str
    name: str


class Retry(NamedTuple):
    """A finished game's luck and first turns, for a practice table to go on from."""

    of: RetriedTurn
    seed: str
    salts: tuple[str, ...]
    events: Sequence[Event]


@dataclass(frozen=True)
class TableSpec:
    game: GameDefinition
    options: Options
    entrants: Mapping[int, Entrant]
    """By seat. The first one listed is the host."""
    group_id: str | None = None
    source: Source = "host"
    """A table that no player hosts has no lobby: it starts at once."""
    among_strangers: bool = False
    retry: Retry | None = None


def opening_events(table: TableState, spec: TableSpec) -> Iterator[Event]:
    yield Configured(options=spec.options.model_dump(), among_strangers=spec.among_strangers)
    for position, (number, entrant) in enumerate(spec.entrants.items()):
        name = lobby.name_at(table, number, entrant.name)
        yield Joined(seat=number, guest=entrant.key, name=name, salt="", expected=position > 0)
    if retry := spec.retry:
        yield Started(salt="", bots=lobby.bot_names(table, table.seats.count(None)), salts=retry.salts)
        yield PracticeBegan(retry_of=retry.of)
        yield from retry.events
    elif spec.source != "host":
        yield from lobby.start(table, next(iter(spec.entrants)), salt=None)


def retry_spec(table: TableState, turn: int, entrant: Entrant, level: BotLevel) -> TableSpec:
    """The same rules and tiles, with the entrant in the seat that played `turn` and bots in the others."""
    if not table.match or not table.ending:
        raise Refusal("not_finished")
    events, seat = table.match.opening(turn)
    salts = tuple(each.salt for each in table.seats if each)
    unhurried = {"turn_seconds": LONGEST_TURN_SECONDS, "bank_seconds": 0, "increment_seconds": 0}
    private = {"bot_levels": [level] * len(salts), "first": "host", "rated": False, "open": False}
    retry = Retry(RetriedTurn(code=table.code, turn=turn), table.origin.seed, salts, events)
    return TableSpec(table.game, table.options.changed(unhurried | private), {seat: entrant}, retry=retry)


def rematch_spec(table: TableState, host: int, presence: Presence) -> TableSpec:
    """The same options and people, one seat further round so that the next player starts.

    Someone who walked away from the game is seated only if they are back at the table.
    """
    order = [*range(1, len(table.seats)), 0]
    levels = tuple(table.options.bot_levels[number] for number in order)
    entrants = {
        order.index(number): Entrant(seat.key, seat.name)
        for number, seat in sorted(table.people.items(), key=lambda item: item[0] != host)
        if seat.key and (number == host or not seat.away or presence.online(seat.key))
    }
    options = table.options.model_copy(update={"bot_levels": levels})
    return TableSpec(table.game, options, entrants, among_strangers=table.among_strangers)
