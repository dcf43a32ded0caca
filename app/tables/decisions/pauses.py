"""Deciding to stop the clock, start it again, or add to it."""

from collections.abc import Iterator

from app.clock import now
from app.games.interface import Event
from app.refusal import Refusal
from app.tables.model.events import PauseAsked, Paused, Resumed, TimeGiven
from app.tables.model.state import TableState

BANK_GIFT_MS = 30_000
_MOST_CLOCKS = 3
"""Gifts may lengthen the clock for one choice to this many times its usual length."""


def ask(table: TableState, number: int) -> Iterator[Event]:
    """The game pauses once everyone who is still playing has asked."""
    assert table.match
    if number not in table.pause_votes:
        yield PauseAsked(seat=number)
    voters = [other for other, seat in table.people.items() if not seat.away and not table.match.is_out(other)]
    if all(voter in table.pause_votes for voter in voters):
        yield Paused()


def resume(table: TableState, number: int) -> Iterator[Event]:
    if table.paused or table.pause_votes:
        yield Resumed(seat=number)


def give_time(table: TableState, number: int) -> Iterator[Event]:
    match, clock = table.running, table.clock
    if not match or table.bot_to_move or number in match.waiting_for:
        raise Refusal("no_rival_on_the_clock")
    assert clock.deadline is not None
    assert clock.length_ms is not None
    if not table.options.bank and clock.deadline - now() > clock.length_ms * (_MOST_CLOCKS - 1):
        raise Refusal("enough_time")
    yield TimeGiven(seat=number, ms=BANK_GIFT_MS if table.options.bank else clock.length_ms)
