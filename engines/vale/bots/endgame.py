"""The last turns, where every order of the tiles can be played out, and winning counts for more than points."""

from collections.abc import Sequence

from engines.vale.bots.state import SearchState
from engines.vale.bots.value import lead, options
from engines.vale.moves import Move

_WIDTHS = (None, None, 8, 3)
"""By the tiles left in the pile: how many of each turn's best-looking moves are tried. In the last two, all are."""
TILES = len(_WIDTHS) - 1

_WIN = 1000.0
"""In points of lead, so that points only ever choose between equal chances of winning."""


def best_move(state: SearchState, kind: str) -> Move:
    return _solve(state, kind, _WIDTHS[state.left])[0]


def _solve(state: SearchState, kind: str, width: int | None) -> tuple[Move, list[float]]:
    """The best move, and each seat's expected payoff if all play their best. The tile must fit somewhere."""
    seat, found = state.position.current, options(state, kind)
    if not state.left:
        outcomes = [(option.move, _payoffs(option.expected)) for option in found]
    else:
        outcomes = []
        for option in found[:width]:
            with state.trying(kind, option.move):
                outcomes.append((option.move, _before_drawing(state, width)))
    return max(outcomes, key=lambda outcome: round(outcome[1][seat], 6))


def _before_drawing(state: SearchState, width: int | None) -> list[float]:
    if not state.left:
        return _payoffs(state.position.final_scores())
    totals, tiles = [0.0] * state.players, state.left
    for kind, count in state.remaining.items():
        with state.drawing(kind):
            fits = state.position.has_room_for(kind)
            payoffs = _solve(state, kind, width)[1] if fits else _before_drawing(state, width)
        totals = [total + payoff * count / tiles for total, payoff in zip(totals, payoffs, strict=True)]
    return totals


def _payoffs(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    return [_WIN * (score == best) / scores.count(best) + lead(scores, seat) for seat, score in enumerate(scores)]
