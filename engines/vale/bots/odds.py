"""The chance of drawing what one needs, from the tiles that remain."""

from collections.abc import Mapping
from functools import cache, lru_cache

from engines.vale.bots.pieces import KINDS


@cache
def _at_least_one(tiles: int, draws: int) -> list[float]:
    """By n: the chance that so many draws from so many tiles bring one of n wanted ones."""
    chances, none = [], 1.0
    for wanted in range(tiles + 1):
        chances.append(1.0 - none)
        none *= max(0, tiles - draws - wanted) / max(1, tiles - wanted)
    return chances


class Odds:
    """The pile as it looks when `mover` is about to draw."""

    def __init__(self, remaining: Mapping[str, int], players: int, mover: int) -> None:
        tiles = sum(remaining.values())
        self.players = players
        self.left = tiles
        self.per_tile = 1 / max(1, tiles)
        # By seat: how many others play first, how many turns it has left, and its chance of one of n tiles.
        self.waits = [(seat - mover) % players for seat in range(players)]
        self.turns = [(self.left - wait + players - 1) // players for wait in self.waits]
        self.chances = [_at_least_one(tiles, turns) for turns in self.turns]
        counts = tuple([remaining.get(kind, 0) for kind in KINDS])
        self._low, self._middle, self._high = (_subset_sums(counts[start : start + 8]) for start in (0, 8, 16))

    def count(self, kinds: int) -> int:
        """How many of the remaining tiles are of these kinds: one look-up for each byte of the mask."""
        return self._low[kinds & 255] + self._middle[kinds >> 8 & 255] + self._high[kinds >> 16]


@lru_cache(maxsize=512)
def _subset_sums(counts: tuple[int, ...]) -> list[int]:
    sums = [0]
    for count in counts:
        sums += [total + count for total in sums]
    return sums
