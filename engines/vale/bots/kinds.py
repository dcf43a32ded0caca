"""Which kinds of tile can fill an empty cell, finish a feature there, or join two features.

A set of kinds is a bit mask, with the bits of `KIND_BITS`. The answers depend only on the cells' demands, so each is
worked out once.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from engines.vale.expansions import EXPANSIONS
from engines.vale.fits import LANES_USED, lane_across
from engines.vale.grid import STEPS, opposite, side_bits
from engines.vale.rules import Rules
from engines.vale.tiles import Face, demand_for, demanded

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
    spoiling: int
    """The kinds that could fill the cell and keep them apart."""


class Flanking(NamedTuple):
    """A tile that is laid beside an empty cell, and shows it one terrain."""

    terrain: str
    showing: int
    """The kinds that can be laid so."""
    fitting: int
    """The kinds that would still fit the cell."""
    joining: int
    """Those of them that would join its trail or village to another that faces the cell."""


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
            spoiling = _kinds([face for face in _faces(demand) if face.lanes[one] != face.lanes[other]])
            found.append(Join(*_across(one), *_across(other), kinds, spoiling))
    return found


@cache
def flankings(demand: int, side: int, demand_beside: int) -> list[Flanking]:
    """What can be laid across one empty side of a cell."""
    found = []
    for terrain in ("pasture", "trail", "village"):
        if showing := _showing(demand_beside, opposite(side), terrain):
            after = demand + demand_for(terrain, side)
            found.append(Flanking(terrain, showing, fitting(after), _joining(after, side) * (terrain != "pasture")))
    return found


@cache
def _showing(demand: int, side: int, terrain: str) -> int:
    return _kinds([face for face in _faces(demand) if face.terrains[side] == terrain])


@cache
def _joining(demand: int, side: int) -> int:
    others = [3 * other + 1 for other in range(4) if other != side and demanded(demand, other)]
    return _kinds([face for face in _faces(demand) if face.lanes[3 * side + 1] in map(face.lanes.__getitem__, others)])


def _across(lane: int) -> tuple[int, int]:
    side, within = divmod(lane, 3)
    return STEPS[side], lane_across(side, within)
