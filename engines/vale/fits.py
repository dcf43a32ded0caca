"""What laying a face does to the board, worked out once for each set of neighbours that it can have.

`Board.lay` is where a game spends most of its time, so it follows one of these plans and decides almost nothing.
The rows are plain tuples because Python unpacks those fastest.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from engines.vale.footprint import side_bits
from engines.vale.grid import STEPS, opposite
from engines.vale.tiles import Face, demand_for, demanded

T = TypeVar("T")

LANES_USED = {"village": (1,), "pasture": (1,), "trail": (0, 1, 2), "river": (0, 2)}


@dataclass(frozen=True, slots=True)
class Fit:
    """A part meets a neighbour's part at a *lane*: an index into that neighbour's `Face.lanes`."""

    parts: tuple[tuple[int, int, int], ...]
    """For each part: its footprint, then the step and the lane to the first part that it meets, or 0 and 0."""
    merges: tuple[tuple[int, int, int], ...]
    """For each further meeting: the index of the part, the step and the lane."""
    covered: tuple[tuple[int, int], ...]
    """For each neighbour: the step to it, and the footprint bits of its side that is no longer open."""
    exposed: tuple[tuple[int, int], ...]
    """For each empty cell beside it: the step to it, and what is added to its demand."""
    open_bits: int
    ending: tuple[int, ...]
    """The trails and villages that lead to no empty cell from here. Only these can have been closed."""


FITS: dict[Face, dict[int, Fit]] = {}
"""By face and demand. It fills as faces are used."""


def prepare_fits(face: Face) -> dict[int, Fit]:
    FITS[face] = {demand: _fit(face, demand) for demand in face.meets}
    return FITS[face]


_SHARED: dict[Any, Any] = {}


def _shared(rows: Iterable[T]) -> tuple[T, ...]:
    """Equal rows become one object, so that all the plans together fit in the processor's cache."""
    table = tuple(_SHARED.setdefault(row, row) for row in rows)
    shared: tuple[T, ...] = _SHARED.setdefault(table, table)
    return shared


def _fit(face: Face, demand: int) -> Fit:
    beside = [side for side in range(4) if demanded(demand, side)]
    empty = [side for side in range(4) if side not in beside]
    meetings: list[list[tuple[int, int]]] = [[] for _ in face.parts]
    for side in beside:
        # Both edges run clockwise around their own tile, so their lanes meet in opposite orders.
        for lane in LANES_USED[face.terrains[side]]:
            meetings[face.lanes[3 * side + lane]].append((STEPS[side], 3 * opposite(side) + 2 - lane))
    firsts = [met[0] if met else (0, 0) for met in meetings]
    open_bits = sum(map(side_bits, empty))
    return Fit(
        parts=_shared((part.footprint, *first) for part, first in zip(face.parts, firsts, strict=True)),
        merges=_shared((index, *meeting) for index, met in enumerate(meetings) for meeting in met[1:]),
        covered=_shared((STEPS[side], side_bits(opposite(side))) for side in beside),
        exposed=_shared((STEPS[side], demand_for(face.terrains[side], opposite(side))) for side in empty),
        open_bits=open_bits,
        ending=_shared(index for index in face.closable if not face.parts[index].footprint & open_bits),
    )
