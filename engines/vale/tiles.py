"""The 24 kinds of tile, read from tiles.json, and the tables that say where each one fits.

What an empty cell asks of a tile is its *demand*: two bits for each side, 0 where it has no neighbour, else the code
of the neighbour's edge. There are only 256 demands, so the rotations that meet each are worked out once, at import.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal, NamedTuple, TypedDict

from engines.fairness import Stream
from engines.vale.footprint import BANNER, TILE, WALLS
from engines.vale.grid import HALVES, SIDES, STEPS, opposite

Feature = Literal["trail", "village", "mill", "pasture"]
FEATURES: tuple[Feature, ...] = ("trail", "village", "mill", "pasture")

START = "D"
DEMANDS = range(256)
_EDGE_CODES: dict[Feature, int] = {"pasture": 1, "trail": 2, "village": 3}


class _VillageData(TypedDict):
    sides: str
    banner: bool


class _PastureData(TypedDict):
    halves: list[str]
    villages: list[str]


class _TileData(TypedDict):
    count: int
    villages: list[_VillageData]
    trails: list[str]
    mill: bool
    pastures: list[_PastureData]


@dataclass(frozen=True, slots=True)
class Part:
    """The piece of a feature that lies on one tile."""

    feature: Feature
    spot: str
    ports: tuple[int, ...]
    """The sides that it reaches; for a pasture, the half sides."""
    footprint: int


class Edge(NamedTuple):
    """One side of a face, as the cell across it sees it."""

    step: int
    side: int
    facing: int
    demand: int
    """What it adds to that cell's demand."""
    parts: tuple[int, ...]
    """The parts that cross it, clockwise: a village, a pasture, or a trail between two pastures."""


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """A kind of tile in one rotation."""

    kind: str
    rotation: int
    parts: tuple[Part, ...]
    edges: tuple[Edge, ...]
    meets: frozenset[int]
    """The demands that it satisfies."""


def _parts(data: _TileData, rotation: int) -> tuple[Part, ...]:
    def along_sides(feature: Feature, names: str, marks: int) -> Part:
        sides = sorted((SIDES.index(name) + rotation) % 4 for name in names)
        return Part(feature, f"{feature}:{SIDES[sides[0]]}", tuple(sides), TILE | marks | _side_bits(sides))

    parts = []
    wall_at: dict[str, int] = {}
    for village, wall in zip(data["villages"], WALLS, strict=False):
        wall_at |= dict.fromkeys(village["sides"], wall)
        parts.append(along_sides("village", village["sides"], wall | BANNER * village["banner"]))
    parts += [along_sides("trail", sides, 0) for sides in data["trails"]]
    if data["mill"]:
        parts.append(Part("mill", "mill", (), TILE))
    for pasture in data["pastures"]:
        halves = sorted((HALVES.index(name) + 2 * rotation) % 8 for name in pasture["halves"])
        footprint = TILE | sum(wall_at[side] for side in pasture["villages"]) | _side_bits(half // 2 for half in halves)
        parts.append(Part("pasture", f"pasture:{HALVES[halves[0]]}", tuple(halves), footprint))
    return tuple(parts)


def _side_bits(sides: Iterable[int]) -> int:
    return sum(1 << side for side in set(sides))


def _crossing(parts: tuple[Part, ...], side: int) -> tuple[Feature, tuple[int, ...]]:
    owner = {(part.feature, port): index for index, part in enumerate(parts) for port in part.ports}
    if ("village", side) in owner:
        return "village", (owner["village", side],)
    if ("trail", side) in owner:
        return "trail", (owner["pasture", 2 * side], owner["trail", side], owner["pasture", 2 * side + 1])
    return "pasture", (owner["pasture", 2 * side],)


def _face(kind: str, data: _TileData, rotation: int) -> Face:
    parts = _parts(data, rotation)
    edges = []
    meets = {0}
    for side, step in enumerate(STEPS):
        feature, crossing = _crossing(parts, side)
        code = _EDGE_CODES[feature]
        edges.append(Edge(step, side, opposite(side), code << 2 * opposite(side), crossing))
        meets |= {demand | code << 2 * side for demand in meets}
    return Face(kind, rotation, parts, tuple(edges), frozenset(meets))


def _distinct(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    by_shape: dict[frozenset[tuple[Feature, tuple[int, ...]]], Face] = {}
    for face in faces:
        by_shape.setdefault(frozenset((part.feature, part.ports) for part in face.parts), face)
    return tuple(by_shape.values())


_DATA: dict[str, _TileData] = json.loads(files(__package__).joinpath("tiles.json").read_bytes())

FACES = {kind: tuple(_face(kind, data, rotation) for rotation in range(4)) for kind, data in _DATA.items()}
"""`FACES[kind][rotation]`."""

DISTINCT_FACES = {kind: _distinct(faces) for kind, faces in FACES.items()}

ROTATIONS = {
    kind: tuple(sum(1 << face.rotation for face in faces if demand in face.meets) for demand in DEMANDS)
    for kind, faces in DISTINCT_FACES.items()
}
"""`ROTATIONS[kind][demand]`: a bit mask of the distinct rotations that meet the demand."""

FITTING_DEMANDS = {kind: frozenset[int]().union(*(face.meets for face in faces)) for kind, faces in FACES.items()}

PILE = "".join(kind * (data["count"] - (kind == START)) for kind, data in sorted(_DATA.items()))
"""The 71 tiles that are drawn in a real game, in alphabetical order."""


def shuffled_pile(seed: str, salts: Iterable[str]) -> str:
    """The pile of the game with this seed and these salts, given in seat order. Its first tile is drawn first."""
    return "".join(Stream(seed, "vale", salts).shuffled(PILE))
