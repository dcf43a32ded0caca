"""What a feature is worth, who gets it, and the account of it that players are shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engines.vale.board import Board, Guard
from engines.vale.footprint import count_banners, count_tiles
from engines.vale.grid import AROUND, coordinates
from engines.vale.tiles import Feature

CLOSED_VILLAGE_RATE = 2
CLOSED_MILL_POINTS = 1 + len(AROUND)
PASTURE_RATE = 3


class Location(NamedTuple):
    """One part of a feature on the board."""

    x: int
    y: int
    spot: str


@dataclass(frozen=True, slots=True)
class Scoring:
    """A feature's points, and the reasons for them."""

    feature: Feature
    closed: bool
    points: int
    owners: tuple[int, ...]
    """The seats with the most guards on it. Each gets all the points."""
    guards: tuple[Guard, ...]
    parts: tuple[Location, ...]
    cells: tuple[tuple[int, int], ...]
    """The tiles that count, each once. A mill's are its own and those around it."""
    banners: int
    villages: tuple[tuple[Location, ...], ...]
    """For a pasture, the parts of each closed village that pays it."""

    @property
    def tiles(self) -> int:
        return len(self.cells)

    @property
    def if_closed(self) -> int | None:
        """Its points if it closed with no more tiles than it must have; None for a pasture, which never closes."""
        if self.feature == "village":
            return CLOSED_VILLAGE_RATE * (self.tiles + self.banners)
        return {"trail": self.tiles, "mill": CLOSED_MILL_POINTS}.get(self.feature)


def points(board: Board, root: int, closed_villages: list[int]) -> int:
    """What a feature pays as it stands. Only a pasture needs the villages, which take a scan of the board to find."""
    feature, footprint = board.parts[root].feature, board.footprints[root]
    if feature == "trail":
        return count_tiles(footprint)
    if feature == "village":
        rate = CLOSED_VILLAGE_RATE if board.is_closed(root) else 1
        return rate * (count_tiles(footprint) + count_banners(footprint))
    if feature == "mill":
        return 1 + len(board.surrounding(board.cells[root]))
    return PASTURE_RATE * len(board.touching(root, closed_villages))


def leaders(seats: Sequence[int]) -> tuple[int, ...]:
    """Those with the most guards on a feature, given the seat of each guard."""
    if len(seats) <= 1:
        return tuple(seats)
    most = max(map(seats.count, seats))
    return tuple(seat for seat in sorted(set(seats)) if seats.count(seat) == most)


def owners(guards: Iterable[Guard]) -> tuple[int, ...]:
    return leaders([guard.seat for guard in guards])


def describe(board: Board, root: int) -> Scoring:
    feature, guards = board.parts[root].feature, board.guards.get(root, ())
    parts = _locations(board, root)
    cells = list(dict.fromkeys((part.x, part.y) for part in parts))
    if feature == "mill":
        cells += map(coordinates, board.surrounding(board.cells[root]))
    paying = board.touching(root, board.closed_villages()) if feature == "pasture" else []
    return Scoring(
        feature=feature,
        closed=board.is_closed(root),
        points=points(board, root, paying),
        owners=owners(guards),
        guards=guards,
        parts=parts,
        cells=tuple(cells),
        banners=count_banners(board.footprints[root]),
        villages=tuple(_locations(board, village) for village in paying),
    )


def _locations(board: Board, root: int) -> tuple[Location, ...]:
    return tuple(Location(*coordinates(board.cells[node]), board.parts[node].spot) for node in board.nodes(root))


def final_scores(board: Board, scores: Iterable[int]) -> list[int]:
    """The scores once every feature that still holds a guard has paid."""
    totals, closed_villages = list(scores), board.closed_villages()
    for root, guards in board.guards.items():
        worth = points(board, root, closed_villages)
        for seat in owners(guards):
            totals[seat] += worth
    return totals


def places(scores: Sequence[int]) -> list[int]:
    """Each seat's place. Tied players share one, and the next is skipped: 1, 1, 3."""
    return [1 + sum(other > score for other in scores) for score in scores]
