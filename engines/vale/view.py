"""What a player at the table knows. Bots, aids and analysis get this and nothing else, so none can see the pile."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engines.vale.board import Board, Guard
from engines.vale.grid import Placement, cell_at
from engines.vale.tiles import FACES

Phase = Literal["place", "guard", "finished"]


class Move(NamedTuple):
    """A whole turn's choice."""

    placement: Placement
    spot: str | None


class LaidTile(NamedTuple):
    kind: str
    placement: Placement


@dataclass(frozen=True, slots=True)
class View:
    tiles: tuple[LaidTile, ...]
    """The board, from the start tile on. In the guard phase the last one is the tile just laid."""
    guards: tuple[Guard, ...]
    scores: tuple[int, ...]
    supply: tuple[int, ...]
    current: int
    phase: Phase
    tile: str | None
    remaining: dict[str, int]
    """How many of each kind the pile holds, beside the tile in hand, in alphabetical order. No count is 0."""

    def board(self) -> Board:
        board = Board()
        for kind, (x, y, rotation) in self.tiles[1:]:
            board.lay(cell_at(x, y), FACES[kind][rotation])
        for seat, x, y, spot in self.guards:
            board.put_guard(seat, cell_at(x, y), spot)
        return board
