"""The table's aids: what a careful player could work out from the board, worked out for them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from engines.vale.board import Board
from engines.vale.grid import coordinates
from engines.vale.position import Position
from engines.vale.rules import Rules
from engines.vale.scoring import Scoring, count, describe
from engines.vale.view import View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Insight:
    features: tuple[Scoring, ...]
    """Every feature on the board, held or not, as it would score now."""
    remaining: dict[str, int]
    """The pile by kind, beside the tile in hand."""
    dead: tuple[tuple[int, int], ...]
    """The open cells that no tile still to be laid fits."""
    projected: tuple[int, ...]
    """The scores if the game ended now."""


def insight(view: View) -> Insight:
    position = view.position()
    unlaid = [*view.remaining, view.tile] if view.tile and view.phase == "place" else [*view.remaining]
    return Insight(
        features=tuple(describe(position.board, root, view.rules) for root in position.board.roots()),
        remaining=dict(view.remaining),
        dead=dead_cells(position, frozenset(unlaid)),
        projected=view.scores if view.phase == "finished" else tuple(position.final_scores()),
    )


def dead_cells(position: Position, unlaid: frozenset[str]) -> tuple[tuple[int, int], ...]:
    """The open cells that none of these kinds fits."""
    if not unlaid:  # every cell would be dead, which tells nobody anything
        return ()
    fitting, never = _kinds_by_demand(position.rules), frozenset[str]()
    openings = position.board.openings.items()
    dead = [cell for cell, (demand, _) in openings if unlaid.isdisjoint(fitting.get(demand, never))]
    return tuple(sorted(map(coordinates, dead)))


@cache
def _kinds_by_demand(rules: Rules) -> dict[int, frozenset[str]]:
    demands = {demand for tile in rules.tiles.values() for demand in tile.meets}
    return {each: frozenset(kind for kind, tile in rules.tiles.items() if each in tile.meets) for each in demands}


class FeatureCache(Generic[T]):
    """Renders every feature of a game's position, again and again, redoing only those that have changed."""

    def __init__(self, render: Callable[[Scoring], T]) -> None:
        self._render = render
        self._board: Board | None = None
        self._known: dict[int, tuple[Hashable, T]] = {}

    def features(self, position: Position) -> list[T]:
        """The position must only have grown since the last call. A `Game` that goes back makes a new one."""
        board = position.board
        known = self._known if board is self._board else {}
        self._board, self._known = board, {}
        for root, stamp in _stamps(board).items():
            if not (entry := known.get(root)) or entry[0] != stamp:
                entry = stamp, self._render(describe(board, root, position.rules))
            self._known[root] = entry
        return [rendered for _, rendered in self._known.values()]


def _stamps(board: Board) -> dict[int, Hashable]:
    """By root, a value that changes whenever anything about the feature does."""
    features = {root: board.parts[root].feature for root in board.roots()}
    closed_villages = sum([not board.open_halves[root] for root, kind in features.items() if kind == "village"])
    stamps: dict[int, Hashable] = {}
    for root, kind in features.items():
        # Mills and pastures also depend on what lies around them. Any feature that grows gets a new link in its ring.
        around = closed_villages if kind == "pasture" else count(board, root) if kind == "mill" else None
        stamps[root] = board.ring[root], board.open_halves[root], board.pieces.get(root), around
    return stamps
