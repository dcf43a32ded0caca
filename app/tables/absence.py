"""Deciding what happens when players don't play: timeouts, bots in their seats, and sleep."""

from collections.abc import Iterator

from app.games.interface import Event
from app.refusal import Refusal
from app.tables.events import DEFAULT_BOT, Left, Replaced, Returned, Slept, TimedOut, Woke
from app.tables.presence import Presence
from app.tables.state import TableState

OFFLINE_TIMEOUTS_BEFORE_A_BOT = 2


def time_out(table: TableState, presence: Presence) -> Iterator[Event]:
    assert table.match
    late = tuple(sorted(table.match.waiting_for))
    yield TimedOut(seats=late, offline=tuple(n for n in late if presence.surely_offline(table.seat(n).guest)))
    yield from table.match.time_out()
    if table.game.has_bots and table.running:
        for number in late:
            if table.seat(number).offline_timeouts >= OFFLINE_TIMEOUTS_BEFORE_A_BOT:
                yield Replaced(seat=number, level=DEFAULT_BOT)
        yield from sleep_if_deserted(table, presence)


def sleep_if_deserted(table: TableState, presence: Presence) -> Iterator[Event]:
    humans = [seat for seat in table.seats if seat and seat.guest]
    if table.running and presence.surely_nobody and all(seat.timeouts or seat.away for seat in humans):
        yield Slept()


def leave(table: TableState, number: int) -> Iterator[Event]:
    if table.status == "finished":
        raise Refusal("game_over")
    if not table.seat(number).away:
        yield Left(seat=number)
        if table.match:
            yield from table.match.leave(number)


def come_back(table: TableState, number: int) -> Iterator[Event]:
    if table.status == "playing":
        if table.seat(number).away:
            yield Returned(seat=number)
        if table.asleep:
            yield Woke()
