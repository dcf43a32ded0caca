"""The thinking that other processes do. Each job gets a view, which holds neither the seed nor the pile's order."""

from collections.abc import Sequence

from app.games.interface import Json
from app.games.options import BotLevel
from app.games.vale import views
from engines.vale import Move, View
from engines.vale.analysis import analyse_turn
from engines.vale.bots import make_bot


def choose(level: BotLevel, seed: int, view: View) -> Move:
    return make_bot(level, seed=seed).choose(view)


def analyse(view: View, played: Move, following: Sequence[tuple[str, Move]] = ()) -> Json:
    """Only a finished game is analysed, so the turns `following` are no secret."""
    analysis = analyse_turn(view, played, following)
    return {
        "seat": analysis.seat,
        "cost": round(analysis.cost, 1),
        "better": analysis.better and views.move(analysis.better),
        "projected": [round(score, 1) for score in analysis.projected],
        "grade": analysis.grade,
        "accuracy": round(analysis.accuracy, 1),
        "reasons": list(map(views.reason, analysis.reasons)),
        "better_reasons": list(map(views.reason, analysis.better_reasons)),
    }


def no_guard() -> None:
    """For a turn whose tile is already laid."""
