"""A game as a search holds it: the engine's own `Position`, and the tiles that are still to come."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.vale.grid import Placement
from engines.vale.moves import Move
from engines.vale.view import View


class SearchState:
    def __init__(self, view: View) -> None:
        self.position = view.position()
        self.players = len(view.scores)
        # How many of each kind the pile holds, beside the tile in hand.
        self.remaining = dict(view.remaining)

    @property
    def left(self) -> int:
        return sum(self.remaining.values())

    def moves(self, kind: str, placement: Placement) -> list[Move]:
        """The placement with no piece, then with each piece on each feature that can take it."""
        self.position.push_tile(kind, placement)
        moves = [Move(placement, spot, piece) for piece, spot, _ in self.piece_choices()]
        self.position.pop()
        return [Move(placement, None), *moves]

    def piece_choices(self) -> list[tuple[str, str, int]]:
        """The piece, spot and root of each choice on the tile just laid. Two spots of one feature are one choice."""
        position, choices = self.position, []
        roots = position.board.features_at(position.board.last_cell)
        for piece in position.rules.pieces:
            taken = []
            for spot in position.spots(piece):
                if roots[spot] not in taken:
                    taken.append(roots[spot])
                    choices.append((piece, spot, roots[spot]))
        return choices

    @contextmanager
    def trying(self, kind: str, move: Move) -> Iterator[None]:
        self.position.push(kind, move)
        try:
            yield
        finally:
            self.position.pop()

    @contextmanager
    def drawing(self, kind: str) -> Iterator[None]:
        before = self.remaining
        self.remaining = {other: n for other, count in before.items() if (n := count - (other == kind))}
        try:
            yield
        finally:
            self.remaining = before
