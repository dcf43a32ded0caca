"""Deciding to end a game early."""

from collections.abc import Iterator

from app.games.interface import Event
from app.games.options import DEFAULT_BOT
from app.refusal import Refusal
from app.tables.model.events import Ended, Resigned
from app.tables.model.state import TableState


def resign(table: TableState, *numbers: int, out_of_time: bool = False) -> Iterator[Event]:
    """The game goes on only while two people remain in it."""
    assert table.match
    if out_of_time and len(numbers) > 1 and len(numbers) == len(table.people):
        yield Ended(reason="cancelled")  # nobody came, so nobody wins
        return
    goes_on = sum(not seat.resigned and number not in numbers for number, seat in table.people.items()) >= 2
    for number in numbers:
        yield Resigned(
            seat=number, out_of_time=out_of_time, bot=DEFAULT_BOT if goes_on and table.game.has_bots else None
        )
    if not goes_on:
        yield Ended(reason="out_of_time" if out_of_time else "resigned")
        return
    for number in numbers:
        yield from table.match.leave(number)


def may_cancel(table: TableState) -> bool:
    return table.status == "playing" and not all(seat.has_moved or seat.resigned for seat in table.people.values())


def cancel(table: TableState) -> Iterator[Event]:
    if table.origin.source == "cup":
        raise Refusal("cup_game")
    if not may_cancel(table):
        raise Refusal("too_late_to_cancel")
    yield Ended(reason="cancelled")
