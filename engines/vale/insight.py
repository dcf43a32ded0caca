"""The table's aids: what a careful player could work out from the board, worked out for them."""

from dataclasses import dataclass

from engines.vale.grid import coordinates
from engines.vale.scoring import Scoring, describe
from engines.vale.view import View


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
    board, tiles = position.board, view.rules.tiles
    unlaid = [*view.remaining, view.tile] if view.tile and view.phase == "place" else [*view.remaining]
    fillable = {demand for kind in unlaid for demand in tiles[kind].meets}
    dead = [cell for cell, demand in board.frontier.items() if demand not in fillable]
    return Insight(
        features=tuple(describe(board, root, view.rules) for root in board.roots()),
        remaining=dict(view.remaining),
        # With nothing left to lay every cell is dead, which tells nobody anything.
        dead=tuple(sorted(map(coordinates, dead))) if unlaid else (),
        projected=view.scores if view.phase == "finished" else tuple(position.final_scores()),
    )
