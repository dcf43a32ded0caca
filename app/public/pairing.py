"""Which waiting player is a fair rival."""

from collections.abc import Iterable
from typing import NamedTuple

_FIRST_RANGE = 100
_RANGE_PER_SECOND = 20


class Seeker(NamedTuple):
    player: str
    rating: float
    since: int


def best_rival(seeker: Seeker, others: Iterable[Seeker], moment: int) -> Seeker | None:
    """The nearest in rating, of those within a range that widens with the longer of the two waits."""

    def in_range(other: Seeker) -> bool:
        waited_seconds = (moment - min(seeker.since, other.since)) / 1000
        return abs(other.rating - seeker.rating) <= _FIRST_RANGE + _RANGE_PER_SECOND * waited_seconds

    return min(
        filter(in_range, others), key=lambda other: (abs(other.rating - seeker.rating), other.since), default=None
    )
