"""What the goods that each player holds are likely to pay at the end. This estimate is written by hand."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, sqrt

from engines.vale.expansions.traders import GOODS, GOODS_POINTS
from engines.vale.rules import Rules

_TILES_PER_GOOD = 8
"""About how many tiles must be left for one more good of a kind to be collected."""


@cache
def _marks_in(rules: Rules) -> Counter[str]:
    parts = (part for tile in rules.tiles.values() for part in tile.faces[0].parts * tile.count)
    return Counter(mark for part in parts for mark in part.marks)


@lru_cache(maxsize=256)
def goods_points(rules: Rules, goods: tuple[tuple[str, ...], ...], tiles_left: int) -> Sequence[float]:
    """By seat. A lead counts for more as fewer goods of its kind can still be collected."""
    points = [0.0] * len(goods)
    for good in GOODS:
        if not (total := _marks_in(rules)[good]):
            continue
        held = [collected.count(good) for collected in goods]
        to_come = max(0.0, min(0.7 * (total - sum(held)), tiles_left / _TILES_PER_GOOD))
        doubt = 0.15 + 0.55 * sqrt(2 * to_come / len(goods))
        weights = [exp((count - max(held)) / doubt) for count in held]
        for seat, weight in enumerate(weights):
            points[seat] += GOODS_POINTS * weight / sum(weights) * (1.0 if max(held) else min(1.0, to_come))
    return points
