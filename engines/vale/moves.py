"""A move, and the reasons why one may be refused."""

from typing import Any, NamedTuple, Self

from engines.vale.grid import Placement
from engines.vale.pieces import GUARD

_REASONS = {
    "game_over": "the game is over",
    "already_placed": "the tile is already placed: choose a guard, or none",
    "not_placed": "the tile has not been placed yet",
    "bad_placement": "a placement is three whole numbers: x, y, and a rotation from 0 to 3",
    "cell_taken": "that cell already holds a tile",
    "not_adjacent": "a tile must go beside the board",
    "sides_mismatch": "the tile's sides do not match its neighbours there",
    "no_such_spot": "the tile just placed has no such spot",
    "no_guards_left": "the player has no guard left",
    "feature_taken": "that feature already holds a guard",
    "river_not_joined": "a river tile must join the river's open end",
    "river_needs_room": "the river would flow too close to other tiles",
    "no_such_piece": "this game has no such piece",
    "piece_not_in_hand": "that piece is already on the board",
    "wrong_feature": "that piece cannot go on that kind of feature",
    "needs_own_guard": "that piece needs one of the player's own guards on the feature",
    "feature_closed": "that piece cannot go on a feature that this tile closes",
}


class IllegalMove(Exception):
    """A move that the rules refuse. It changed nothing. `code` is stable; the message is English."""

    CODES = tuple(_REASONS)

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code

    def __str__(self) -> str:
        return _REASONS.get(self.code, self.code)


class _PlacementAndSpot(NamedTuple):
    placement: Placement
    spot: str | None


class Move(_PlacementAndSpot):
    """A whole turn's choice.

    It unpacks as `placement, spot`. Like the later fields of `os.stat_result`, `piece` is reached only by name.
    """

    piece: str = GUARD.name

    def __new__(cls, placement: Placement, spot: str | None, piece: str = GUARD.name) -> Self:
        move = tuple.__new__(cls, (placement, spot))
        if spot is not None and piece != GUARD.name:
            move.piece = piece
        return move

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, other) is True and self.piece == getattr(other, "piece", GUARD.name)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)

    def __repr__(self) -> str:
        piece = "" if self.piece == GUARD.name else f", piece={self.piece!r}"
        return f"Move(placement={self.placement!r}, spot={self.spot!r}{piece})"

    def _replace(self, **changes: Any) -> Self:
        fields: dict[str, Any] = {"placement": self.placement, "spot": self.spot, "piece": self.piece}
        return type(self)(**fields | changes)
