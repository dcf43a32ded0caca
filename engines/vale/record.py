"""Checking the record of a game of O Vale: the seed, the deal, the moves and the scores."""

from collections.abc import Mapping
from typing import Any

from engines.records import Commitment, Fields, Invalid, quote
from engines.vale.game import PLAYERS, Game, IllegalMove
from engines.vale.grid import Placement
from engines.vale.tiles import shuffled_pile
from engines.vale.view import Move


def verify(record: Mapping[str, Any]) -> Game:
    """Replay a record, and return its finished game. Raises `Unreadable`, or `Invalid` for the first thing wrong."""
    commitment = Commitment.read(record, "vale", PLAYERS)
    fields = Fields(record)
    turns = [(turn.text("tile"), _move(turn)) for turn in fields.objects("turns")]
    scores = fields.integers("scores")

    commitment.check()
    game = Game(len(commitment.salts), shuffled_pile(commitment.seed, commitment.salts))
    # Which tile is due depends on which fitted nowhere, so tiles and moves are checked together, turn by turn.
    for turn, (tile, move) in enumerate(turns):
        if game.tile is None:
            raise Invalid("extra_turn", turn)
        if tile != game.tile:
            raise Invalid("wrong_tile", turn, found=quote(tile), expected=game.tile)
        try:
            game.play(move)
        except IllegalMove as illegal:
            raise Invalid(illegal.code, turn) from None
    if not game.finished:
        raise Invalid("incomplete", game.turn)
    if scores != game.scores:
        raise Invalid("wrong_scores", found=quote(_listed(scores)), expected=_listed(game.scores))
    return game


def _move(turn: Fields) -> Move:
    return Move(Placement(turn.integer("x"), turn.integer("y"), turn.integer("rotation")), turn.optional_text("guard"))


def _listed(scores: list[int]) -> str:
    return ", ".join(map(str, scores))
