"""Cells, sides and placements.

Inside the engine a cell is one integer, so that reaching a neighbour is an addition and finding it is a cheap hash.
"""

from itertools import product
from typing import NamedTuple

SIDES = ("N", "E", "S", "W")
HALVES = ("NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW")

MAX_TILES = 10_000
"""No board is larger, so no tile lies further than this from the start, and no two cells share a number."""

COLUMN = 2 * MAX_TILES + 11
"""What to add to a cell to move one step east."""

STEPS = (-1, COLUMN, 1, -COLUMN)
"""What to add to a cell to cross each of its sides."""

AROUND = tuple(dx * COLUMN + dy for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
"""What to add to a cell to reach each of the eight that surround it."""


class Placement(NamedTuple):
    """Where a tile goes: x grows east, y grows south, and rotation counts quarter turns clockwise."""

    x: int
    y: int
    rotation: int


def cell_at(x: int, y: int) -> int:
    return x * COLUMN + y


def coordinates(cell: int) -> tuple[int, int]:
    x, shifted_y = divmod(cell + COLUMN // 2, COLUMN)
    return x, shifted_y - COLUMN // 2


def opposite(side: int) -> int:
    return (side + 2) % 4


def side_bits(side: int) -> int:
    """Both halves of a side, in a bit mask of half sides."""
    return 0b11 << 2 * side


_MEETS = (5, 4, 7, 6, 1, 0, 3, 2)
HALVES_ACROSS = [sum(1 << _MEETS[half] for half in range(8) if halves >> half & 1) for halves in range(256)]
"""For a bit mask of half sides, those of the neighbours that they meet: NNW meets SSW, and so on."""

CellPlacements = tuple[tuple[Placement, ...], ...]
"""The placements on one cell, for each bit mask of rotations."""

PLACEMENTS: dict[int, CellPlacements] = {}
"""By cell. All games share them, because making a placement costs more than finding that it is legal."""


def prepare_placements(cell: int) -> CellPlacements:
    turned = [Placement(*coordinates(cell), rotation) for rotation in range(4)]
    PLACEMENTS[cell] = tuple(tuple(p for p in turned if rotations >> p.rotation & 1) for rotations in range(16))
    return PLACEMENTS[cell]


# Nearly every game stays within these. Made later, they would lie among a server's games and pin their memory.
for _x, _y in product(range(-14, 15), repeat=2):
    prepare_placements(cell_at(_x, _y))
