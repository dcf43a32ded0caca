"""A table as lists show it."""

from collections.abc import Sequence

from app.store.listings import ListedTable
from app.store.rows import Status
from app.wire import Model


class SeatSummary(Model):
    name: str
    bot: bool
    points: int | None
    """Null until the game has ended, and in a cancelled one. So is `place`."""
    place: int | None


class TableSummary(Model):
    code: str
    game: str
    status: Status
    you: int | None
    your_turn: bool
    deadline: int | None
    updated: int
    reason: str | None
    """How the game ended, if it has."""
    rated: bool
    seats: list[SeatSummary | None]


def summarise(table: ListedTable, keys: Sequence[str]) -> TableSummary:
    you = table.seat_of(keys)
    return TableSummary(
        code=table.code,
        game=table.game,
        status=table.status,
        you=you,
        your_turn=table.waits_for(you),
        deadline=table.deadline,
        updated=table.updated_at,
        reason=table.reason,
        rated=table.rated,
        seats=[s and SeatSummary(name=s.name, bot=s.bot, points=s.points, place=s.place) for s in table.seats],
    )
