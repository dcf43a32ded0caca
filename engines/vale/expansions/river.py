"""Rio: the game opens by laying a river, from its source to its lake."""

from engines.vale.board import Board
from engines.vale.expansion import Expansion, Stacks
from engines.vale.grid import STEPS
from engines.vale.tiles import Face, copies, read_tiles

SOURCE, LAKE = "R1", "R10"


class River(Expansion):
    name = "river"
    tiles = read_tiles(__package__, "river.json")
    start = SOURCE

    def add_to_pile(self, stacks: Stacks) -> Stacks:
        middle = [kind for kind in copies(self.tiles) if kind not in (SOURCE, LAKE)]
        return [middle, [LAKE], *stacks]

    def refuse_placement(self, board: Board, cell: int, face: Face) -> str | None:
        sides = [side for side, terrain in enumerate(face.terrains) if terrain == "river"]
        outlets = [side for side in sides if cell + STEPS[side] not in board.laid]
        if outlets == sides:
            return "river_not_joined"
        return None if all(_has_room(board, cell, side) for side in outlets) else "river_needs_room"


def _has_room(board: Board, cell: int, outlet: int) -> bool:
    """Whether the five cells beside and beyond the one that the river flows into are empty."""
    ahead, aside = STEPS[outlet], STEPS[outlet - 1]
    following = cell + ahead
    return all(following + step not in board.laid for step in (aside, -aside, ahead, ahead + aside, ahead - aside))
