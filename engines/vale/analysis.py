"""What a move cost its player, judged from what they could know at the time."""

from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean

from engines.vale.bots.network import weights_version
from engines.vale.bots.playout import Playouts
from engines.vale.bots.search import sample_futures
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Option, option_for, options
from engines.vale.grid import Placement
from engines.vale.moves import Move
from engines.vale.pieces import GUARD
from engines.vale.view import View

_METHOD = 2
"""Raise this with any change to how a turn is judged."""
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


def version() -> str:
    """Names this method and the bots' weights. Two analyses of one turn agree if their versions do."""
    return f"{_METHOD}-{weights_version()}"


def analyse_turn(view: View, move: Move) -> TurnAnalysis:
    """Judge a legal move, given the view from before its tile was placed."""
    if view.phase != "place" or view.tile is None:
        raise ValueError("a turn is analysed from the view before its tile is placed")
    state, kind = SearchState(view), view.tile
    # A plain pair of a placement and a spot is accepted too, as `Game.play` accepts it.
    made = Move(Placement(*move[0]), move[1], getattr(move, "piece", GUARD.name))
    if not _is_legal(state, kind, made):
        raise ValueError(f"{move} is not legal in that view")
    best = options(state, kind)[0]
    played = option_for(state, kind, made)
    cost = best.lead - played.lead
    if cost >= _TRIFLE and state.left:
        # One move's look-ahead is not enough to call a move a mistake: the difference has to survive the replies.
        cost = _played_out(state, kind, best, played)
    better = best.move if cost >= _TRIFLE else None
    return TurnAnalysis(view.current, move, better, cost if better else 0.0, tuple(played.expected))


def _is_legal(state: SearchState, kind: str, move: Move) -> bool:
    (x, y, rotation), spot = move
    position = state.position
    distinct = Placement(x, y, rotation % len(position.rules.tiles[kind].distinct_faces))
    if rotation not in range(4) or distinct not in position.placements(kind):
        return False
    position.push_tile(kind, distinct)
    spots = position.spots(move.piece)
    position.pop()
    return spot is None or spot in spots


def _played_out(state: SearchState, kind: str, best: Option, played: Option) -> float:
    playouts, futures = Playouts(state), islice(sample_futures(state, Random(0), _DEPTH), _PLAYOUTS)
    return fmean(playouts.lead_after(kind, best, tiles) - playouts.lead_after(kind, played, tiles) for tiles in futures)
