"""Rio: the game opens by laying a river, from its source to its lake."""

from dataclasses import replace
from types import MappingProxyType

from engines.vale.board import Board
from engines.vale.expansion import Expansion, Stacks
from engines.vale.grid import STEPS
from engines.vale.tiles import DEMANDS, Face, Tile, copies, demanded, read_tiles

_TILES = read_tiles(__package__, "river.json")
SOURCE, LAKE = "R1", "R10"
_AT_OPEN_END = frozenset(demand for demand in DEMANDS if any(demanded(demand, side) == "river" for side in range(4)))


def _only_at_open_end(tile: Tile) -> Tile:
    """The tile, with tables that offer no other cell. This spares `refuse_placement` nearly all of its work."""
    rotations = tuple(fitting * (demand in _AT_OPEN_END) for demand, fitting in enumerate(tile.rotations))
    return replace(tile, rotations=rotations, meets=tile.meets & _AT_OPEN_END)


class River(Expansion):
    name = "river"
    tiles = MappingProxyType({kind: _only_at_open_end(tile) for kind, tile in _TILES.items()})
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
