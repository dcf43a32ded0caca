"""O Vale as JSON. Everyone sees the same: the only secret is the pile's order, and nothing here can reach it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.games.interface import Json
from app.games.vale.messages import Mover
from engines.vale import Game, Move, Scoring, View
from engines.vale.insight import insight


class Turn(NamedTuple):
    seat: int
    tile: str
    move: Move
    by: Mover
    scorings: tuple[Scoring, ...]
    discarded: str = ""
    """The tiles that were drawn after this turn and fitted nowhere."""


def state(game: Game) -> Json:
    return {
        "turn": game.turn,
        "phase": "guard" if game.phase == "guard" else "place",
        "current": game.current,
        "tile": game.tile,
        "placements": _plain(game.placements()),
        "pending": (pending := game.pending) and tuple(pending),
        "spots": game.spots(),
        "scores": game.scores,
        "supply": game.supply,
        "left": game.left,
        "discarded": "".join(game.discarded),
        "result": None,
    }


def final_state(game: Game, places: Sequence[int] | None) -> Json:
    """The state once the table has ended the game, perhaps early. In a cancelled game everyone shares a place."""
    return state(game) | {"tile": None, "placements": [], "result": _result(game, places or [1] * game.players)}


def _plain(rows: Iterable[tuple[object, ...]]) -> list[tuple[object, ...]]:
    """Named tuples take fifteen times as long to encode."""
    return list(map(tuple, rows))


def _result(game: Game, places: Sequence[int]) -> Json:
    return {
        "places": places,
        "scorings": list(map(_scoring, game.final_scorings)),
        "points": game.points_by_feature,
    }


def move(made: Move) -> Json:
    (x, y, rotation), spot = made
    return {"x": x, "y": y, "rotation": rotation, "guard": spot}


def turn(played: Turn) -> Json:
    scorings = list(map(_scoring, played.scorings))
    shown = {"seat": played.seat, "tile": played.tile, **move(played.move), "by": played.by, "scorings": scorings}
    return shown | {"discarded": played.discarded} if played.discarded else shown


def _scoring(scoring: Scoring) -> Json:
    return {
        "feature": scoring.feature,
        "closed": scoring.closed,
        "points": scoring.points,
        "owners": scoring.owners,
        "tiles": scoring.tiles,
        "banners": scoring.banners,
        "parts": _plain(scoring.parts),
        "villages": scoring.villages,
        "guards": _plain(scoring.guards),
    }


def aids(view: View) -> Json:
    found = insight(view)
    return {
        "features": [_scoring(feature) | {"if_closed": feature.if_closed} for feature in found.features],
        "remaining": found.remaining,
        "dead": found.dead,
        "projected": found.projected,
    }
