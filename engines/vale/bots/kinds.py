"""Which kinds of tile can fill an empty cell, finish a feature there, or join two features.

A set of kinds is a bit mask, with the bits of `KIND_BITS`. The answers depend only on the cell's demand, so each is
worked out once.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from engines.vale.expansions import EXPANSIONS
from engines.vale.fits import LANES_USED, lane_across
from engines.vale.grid import STEPS, side_bits
from engines.vale.rules import Rules
from engines.vale.tiles import Face, demanded

_TILES = Rules.of(EXPANSIONS).tiles
KIND_BITS = {kind: 1 << index for index, kind in enumerate(_TILES)}


class Join(NamedTuple):
    """Two parts that face one empty cell, each given by the step to its tile and its lane there."""

    step: int
    lane: int
    other_step: int
    other_lane: int
    kinds: int
    """The kinds that would make one feature of them."""


@cache
def _faces(demand: int) -> list[Face]:
    faces = (face for tile in _TILES.values() if demand in tile.meets for face in tile.distinct_faces)
    return [face for face in faces if demand in face.meets]


def _kinds(faces: list[Face]) -> int:
    return sum({KIND_BITS[face.kind] for face in faces})


@cache
def fitting(demand: int) -> int:
    return _kinds(_faces(demand))


@cache
def finishing(demand: int, halves: int) -> int:
    """The kinds that take in a trail or a village at these half sides, and lead it on to no empty cell."""
    empty = sum(side_bits(side) for side in range(4) if not demanded(demand, side))

    def finishes(face: Face) -> bool:
        parts = (face.parts[index] for index in face.closable)
        return not any(part.halves & halves and part.halves & empty for part in parts)

    return _kinds(list(filter(finishes, _faces(demand))))


@cache
def joins(demand: int) -> list[Join]:
    """Every pair of parts that some tile on a cell with this demand could join."""
    lanes = [3 * side + lane for side in range(4) for lane in LANES_USED.get(demanded(demand, side) or "", ())]
    found = []
    for one, other in combinations(lanes, 2):
        if kinds := _kinds([face for face in _faces(demand) if face.lanes[one] == face.lanes[other]]):
            found.append(Join(*_across(one), *_across(other), kinds))
    return found


def _across(lane: int) -> tuple[int, int]:
    side, within = divmod(lane, 3)
    return STEPS[side], lane_across(side, within)
