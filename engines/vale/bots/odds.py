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


@cache
def _rows(copies: int) -> int:
    """Multiplying a set of kinds by this repeats its bits so many times."""
    return sum(1 << row * len(KIND_BITS) for row in range(copies))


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
        # A bit for each tile: one row of `KIND_BITS` for the first copies, another for the second, and so on.
        self._pile = sum([KIND_BITS[kind] * _rows(copies) for kind, copies in remaining.items()])
        self._every_row = _rows(max(remaining.values(), default=0))

    def count(self, kinds: int) -> int:
        """How many of the remaining tiles are of these kinds."""
        return (kinds * self._every_row & self._pile).bit_count()
