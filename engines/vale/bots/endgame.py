"""The last turns, where every order of the tiles can be played out, and winning counts for more than points."""

from engines.vale.bots.position import Play, Position
from engines.vale.bots.value import lead, options

_WIDTHS = (None, None, 10, 4)
"""By the tiles left in the pile: how many of each turn's best-looking moves are tried. In the last two, all are."""
TILES = len(_WIDTHS) - 1

_WIN = 1000.0
"""In points of lead, so that points only ever choose between equal chances of winning."""


def best_play(position: Position, kind: str) -> Play:
    return _solve(position, kind, _WIDTHS[position.left])[0]


def _solve(position: Position, kind: str, width: int | None) -> tuple[Play, list[float]]:
    """The best play, and each seat's expected payoff if all play their best. The tile must fit somewhere."""
    seat, found = position.current, options(position, kind)
    if not position.left:
        outcomes = [(option.play, _payoffs(option.expected)) for option in found]
    else:
        outcomes = []
        for option in found[:width]:
            with position.trying(option.play):
                outcomes.append((option.play, _before_drawing(position, width)))
    return max(outcomes, key=lambda outcome: round(outcome[1][seat], 6))


def _before_drawing(position: Position, width: int | None) -> list[float]:
    if not position.left:
        return _payoffs(position.final_scores())
    totals, tiles = [0.0] * position.players, position.left
    for kind, count in position.remaining.items():
        with position.drawing(kind):
            payoffs = (
                _solve(position, kind, width)[1] if position.placements(kind) else _before_drawing(position, width)
            )
        totals = [total + payoff * count / tiles for total, payoff in zip(totals, payoffs, strict=True)]
    return totals


def _payoffs(scores: list[float]) -> list[float]:
    best = max(scores)
    return [_WIN * (score == best) / scores.count(best) + lead(scores, seat) for seat, score in enumerate(scores)]
