"""Deciding what happens when players don't play: timeouts, bots in their seats, and sleep."""

from collections.abc import Iterator, Mapping

from app.games.interface import Command, Event
from app.games.options import DEFAULT_BOT
from app.tables.decisions import endings
from app.tables.model.events import Ended, Left, Replaced, Returned, Slept, TimedOut, Woke
from app.tables.model.presence import Presence
from app.tables.model.seat import Absence
from app.tables.model.state import TableState

OFFLINE_TIMEOUTS_BEFORE_A_BOT = 2


def time_out(table: TableState, presence: Presence, drafts: Mapping[int, Command]) -> Iterator[Event]:
    assert table.match
    late = tuple(sorted(table.match.waiting_for))
    offline = tuple(number for number in late if presence.surely_offline(table.seat(number).key))
    no_shows = [number for number in late if not table.seat(number).has_moved]
    yield TimedOut(seats=late, offline=offline)
    nobody_came = not any(seat.has_moved or not presence.surely_offline(seat.key) for seat in table.people.values())
    if (no_shows and table.origin.source == "queue") or (
        nobody_came and table.origin.source == "cup" and not table.options.slow
    ):
        yield Ended(reason="cancelled")
    elif table.options.bank:
        yield from endings.resign(table, *late, out_of_time=True)
    elif table.origin.source == "cup" and (absent := [number for number in no_shows if number in offline]):
        yield from endings.resign(table, *absent, out_of_time=True)
    else:
        yield from table.match.time_out(drafts)
        if table.game.has_bots:
            yield from _replace_the_absent(table, late)
            yield from sleep_if_deserted(table, presence)


def _replace_the_absent(table: TableState, late: tuple[int, ...]) -> Iterator[Event]:
    for number in late:
        if table.running and table.seat(number).offline_timeouts >= OFFLINE_TIMEOUTS_BEFORE_A_BOT:
            if _competitive(table):
                yield from endings.resign(table, number, out_of_time=True)
            else:
                yield Replaced(seat=number, level=DEFAULT_BOT, forfeits=True)


def _competitive(table: TableState) -> bool:
    """Whether the result counts for a rating or a cup. No bot plays for someone who may still win such a game."""
    return table.options.rated or table.origin.source == "cup"


def sleep_if_deserted(table: TableState, presence: Presence) -> Iterator[Event]:
    gone = all(seat.timeouts or seat.away for seat in table.people.values())
    if table.running and presence.surely_nobody and gone and not _competitive(table):
        yield Slept()


def leave(table: TableState, number: int) -> Iterator[Event]:
    if not table.match:
        yield Left(seat=number)
    elif table.seat(number).absence not in (Absence.LEFT, Absence.RESIGNED):
        eliminated = table.match.is_out(number)
        if _competitive(table) and not eliminated:
            yield from endings.resign(table, number)
        else:
            yield Left(seat=number, forfeits=not eliminated)
            yield from table.match.leave(number)


def reconnect(table: TableState, number: int) -> Iterator[Event]:
    """A player has opened a socket. That undoes an absence that the table assumed, but not one that they chose."""
    if table.seat(number).absence is not Absence.LEFT:
        yield from come_back(table, number)
    elif table.asleep and all(seat.away for seat in table.people.values()):
        yield Woke()  # so that they can watch the bots finish


def come_back(table: TableState, number: int) -> Iterator[Event]:
    if table.status == "playing" and not table.seat(number).resigned:
        if table.seat(number).away:
            yield Returned(seat=number)
        if table.asleep:
            yield Woke()
