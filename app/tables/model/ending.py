"""How a table ended, and the places that follow from it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.games.interface import Standing
from app.tables.model.events import Reason
from app.tables.model.seat import Seat


class Ending(NamedTuple):
    reason: Reason
    at: int
    places: Sequence[int] | None
    """By seat. A cancelled game has none."""


def final_places(standings: Sequence[Standing], seats: Sequence[Seat]) -> list[int]:
    """The rules' order among those who stayed, then those who are away, then those who resigned, the first last."""

    def rank(standing: Standing, seat: Seat) -> tuple[int, int]:
        if seat.forfeited_at is None:
            return 0, standing.place
        return (2, -seat.forfeited_at) if seat.resigned else (1, standing.place)

    ranks = list(map(rank, standings, seats))
    return [1 + sum(other < own for other in ranks) for own in ranks]
