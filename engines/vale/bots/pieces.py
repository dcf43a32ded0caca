"""Tiles as a planner sees them: which kinds can fill a cell, finish a feature there, or join two.

*Ports* are a bit mask of a cell's eight half sides; a trail or a village takes both halves of its side.
A set of *kinds* is a bit mask too, in alphabetical order.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from engines.vale.footprint import BANNER, touches
from engines.vale.grid import STEPS, opposite
from engines.vale.tiles import DEMANDS, DISTINCT_FACES, FACES, Face, Feature, Part

KINDS = tuple(sorted(FACES))


class Piece(NamedTuple):
    """A part of a face, with what it offers to the cells around it."""

    feature: Feature
    spot: str
    ports: int
    banners: int
    exits: tuple[tuple[int, int], ...]
    """For each side that it reaches, the step across it and the ports that it meets there."""
    villages: tuple[int, ...]
    """For a pasture, the pieces of this face that it touches. They come before it."""


def _piece(face: Face, part: Part) -> Piece:
    is_pasture = part.feature == "pasture"
    halves = part.ports if is_pasture else [2 * side + half for side in part.ports for half in (0, 1)]
    exits = [
        (step, sum(1 << 2 * opposite(side) + 1 - half % 2 for half in halves if half // 2 == side))
        for side, step in enumerate(STEPS)
    ]
    villages = [
        index
        for index, other in enumerate(face.parts)
        if is_pasture and other.feature == "village" and touches(part.footprint, other.footprint)
    ]
    return Piece(
        feature=part.feature,
        spot=part.spot,
        ports=sum(1 << half for half in halves),
        banners=int(bool(part.footprint & BANNER)),
        exits=tuple((step, ports) for step, ports in exits if ports),
        villages=tuple(villages),
    )


PIECES = {face: tuple(_piece(face, part) for part in face.parts) for faces in FACES.values() for face in faces}

FITTING_FACES = {
    kind: [tuple(face for face in faces if demand in face.meets) for demand in DEMANDS]
    for kind, faces in DISTINCT_FACES.items()
}
"""`FITTING_FACES[kind][demand]`."""

FITTING = [sum(1 << bit for bit, kind in enumerate(KINDS) if FITTING_FACES[kind][demand]) for demand in DEMANDS]
"""The kinds that meet each demand."""


def _kinds(demand: int, feature: Feature, does: Callable[[list[int]], bool]) -> int:
    """The kinds that meet the demand in a rotation of which `does` holds, given the ports of its `feature` pieces."""
    return sum(
        1 << bit
        for bit, kind in enumerate(KINDS)
        if any(does([p.ports for p in PIECES[face] if p.feature == feature]) for face in FITTING_FACES[kind][demand])
    )


@cache
def finishing(demand: int, feature: Feature, ports: int) -> int:
    """The kinds that take a feature in at these ports, and lead it on to no empty cell."""
    empty = sum(0b11 << 2 * side for side in range(4) if not demand >> 2 * side & 0b11)
    return _kinds(demand, feature, lambda pieces: not any(piece & ports and piece & empty for piece in pieces))


@cache
def joining(demand: int, feature: Feature, ports: int, other_ports: int) -> int:
    """The kinds that link two features which face the same cell."""
    return _kinds(demand, feature, lambda pieces: any(piece & ports and piece & other_ports for piece in pieces))
