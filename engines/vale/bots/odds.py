"""The chance of drawing a wanted tile, from the tiles that remain."""

from collections.abc import Mapping
from functools import cache

from engines.vale.bots.kinds import KIND_BITS


@cache
def _at_least_one(tiles: int, draws: int) -> list[float]:
    """By n: the chance that so many draws from so many tiles bring one of n wanted ones."""
    chances, none = [], 1.0
    for wanted in range(tiles + 1):
        chances.append(1.0 - none)
        none *= max(0, tiles - draws - wanted) / max(1, tiles - wanted)
    return chances


class Odds:
    """The pile as it looks when `next_seat` is about to draw. Second turns are left out of the count."""

    def __init__(self, remaining: Mapping[str, int], players: int, next_seat: int) -> None:
        self.players = players
        self.next_seat = next_seat % players
        self.left = sum(remaining.values())
        self.per_tile = 1 / max(1, self.left)
        # By seat: how many others play first, how many turns it has left, and its chance of one of n tiles.
        self.waits = [(seat - next_seat) % players for seat in range(players)]
        self.turns = [(self.left - wait + players - 1) // players for wait in self.waits]
        self.chances = [_at_least_one(self.left, turns) for turns in self.turns]
        self._kinds_by_copies: dict[int, int] = {}
        for kind, copies in remaining.items():
            self._kinds_by_copies[copies] = self._kinds_by_copies.get(copies, 0) | KIND_BITS[kind]
        self._counts: dict[int, int] = {}

    def count(self, kinds: int) -> int:
        """How many of the remaining tiles are of these kinds."""
        total = self._counts.get(kinds)
        if total is None:
            total = 0
            for copies, those in self._kinds_by_copies.items():
                total += copies * (kinds & those).bit_count()
            self._counts[kinds] = total
        return total
