"""What laying a face does to the board, worked out once for each set of neighbours that it can have.

`Board.lay` is where a game spends most of its time, so it follows one of these plans and decides almost nothing.
The rows are plain tuples because Python unpacks those fastest.
"""

from typing import Any, TypeVar

from engines.vale.grid import STEPS, opposite
from engines.vale.tiles import Face, demand_for, demanded

Row = TypeVar("Row")

LANES_USED = {"village": {1: 2}, "pasture": {1: 2}, "trail": {0: 1, 1: 2, 2: 1}, "river": {0: 1, 2: 1}}
"""By terrain: the lanes of a side that a part crosses, each with the number of half sides that the part takes."""


Joins = tuple[tuple[int, int, int, int], ...]
"""For each meeting of two parts: the index of this face's, the step to the neighbour, the neighbour's lane, and how
many half sides of the two are no longer open."""
Exposed = tuple[tuple[int, int], ...]
"""For each empty cell beside the tile: the step to it, and what is added to its demand."""
Fit = tuple[Joins, Exposed]

FITS: dict[Face, dict[int, Fit]] = {}
"""By face and demand. It fills as faces are used."""
_SHARED: dict[Any, Any] = {}


def prepare_fits(face: Face) -> dict[int, Fit]:
    FITS[face] = {demand: _fit(face, demand) for demand in face.meets}
    return FITS[face]


def lane_across(side: int, lane: int) -> int:
    """The neighbour's lane that one of a side's three meets. Both run clockwise, so they meet in opposite orders."""
    return 3 * opposite(side) + 2 - lane


def _fit(face: Face, demand: int) -> Fit:
    empty = [side for side in range(4) if not demanded(demand, side)]
    joins = [
        (face.lanes[3 * side + lane], STEPS[side], lane_across(side, lane), 2 * halves)
        for side in range(4)
        if side not in empty
        for lane, halves in LANES_USED[face.terrains[side]].items()
    ]
    exposed = [(STEPS[side], demand_for(face.terrains[side], opposite(side))) for side in empty]
    return _shared(sorted(joins, key=lambda join: join[0])), _shared(exposed)


def _shared(rows: list[Row]) -> tuple[Row, ...]:
    """Equal rows become one object, so that the plans take little room in the processor's cache."""
    table = tuple(_SHARED.setdefault(row, row) for row in rows)
    shared: tuple[Row, ...] = _SHARED.setdefault(table, table)
    return shared
