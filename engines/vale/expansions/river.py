"""Rio: the game opens by laying a river, from its source to its lake."""

from dataclasses import replace
from functools import cache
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
        sides = _river_sides(face)
        outlets = [side for side in sides if cell + STEPS[side] not in board.laid]
        if outlets == sides:
            return "river_not_joined"
        for side in outlets:
            for step in _room_beyond(side):
                if cell + step in board.laid:
                    return "river_needs_room"
        return None


@cache
def _river_sides(face: Face) -> list[int]:
    return [side for side, terrain in enumerate(face.terrains) if terrain == "river"]


@cache
def _room_beyond(outlet: int) -> tuple[int, ...]:
    """The steps to the five cells that must be empty: those beside and beyond the one that the river flows into."""
    ahead, aside = STEPS[outlet], STEPS[outlet - 1]
    return tuple(ahead + step for step in (aside, -aside, ahead, ahead + aside, ahead - aside))
