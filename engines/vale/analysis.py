"""What a move cost its player, judged from what they could know at the time."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean

from engines.vale.bots.playout import Playouts
from engines.vale.bots.position import Position
from engines.vale.bots.search import sample_futures
from engines.vale.bots.value import Option, options
from engines.vale.view import Move, View

_TRIFLE = 0.5
"""A difference of fewer points than this is within the value's own error, and is not held against a move."""
_PLAYOUTS = 20
_DEPTH = 3


@dataclass(frozen=True, slots=True)
class TurnAnalysis:
    seat: int
    played: Move
    better: Move | None
    """None where no move was clearly better."""
    cost: float
    """The points of lead that `better` would have gained; 0 without one."""
    projected: tuple[float, ...]
    """Each seat's expected final score after the move played."""


def analyse_turn(view: View, move: Move) -> TurnAnalysis:
    """Judge a legal move, given the view from before its tile was placed."""
    if view.phase != "place" or view.tile is None:
        raise ValueError("a turn is analysed from the view before its tile is placed")
    position, seat = Position(view), view.current
    found, play = options(position, view.tile), position.find(view.tile, move)
    best, played = found[0], next((option for option in found if option.play == play), None)
    if played is None:
        raise ValueError(f"{move} is not legal in that view")
    cost = best.lead - played.lead
    if cost >= _TRIFLE and position.left:
        # Nobody is told of a mistake on one move's look-ahead alone: it has to survive the replies.
        cost = _played_out(position, best, played)
    better = best.play.move() if cost >= _TRIFLE else None
    return TurnAnalysis(seat, move, better, cost if better else 0.0, tuple(played.expected))


def _played_out(position: Position, best: Option, played: Option) -> float:
    playouts, futures = Playouts(position), islice(sample_futures(position, Random(0), _DEPTH), _PLAYOUTS)
    return fmean(playouts.lead_after(best, tiles) - playouts.lead_after(played, tiles) for tiles in futures)
