"""Looking further than one move: each candidate against the next player's best reply to every tile."""

from random import Random

from engines.vale.bots.position import Play, Position
from engines.vale.bots.value import lead, options


def after_reply(position: Position, play: Play) -> list[float]:
    """Each seat's expected final score after this play and the next player's best answer."""
    totals, tiles = [0.0] * position.players, 0
    with position.trying(play):
        for kind, count in position.remaining.items():
            with position.drawing(kind):
                if replies := options(position, kind):
                    totals = [total + count * score for total, score in zip(totals, replies[0].expected, strict=True)]
                    tiles += count
        return [total / tiles for total in totals] if tiles else position.final_scores()


def best_play(position: Position, kind: str, rng: Random) -> Play:
    seat = position.current
    candidates = [option.play for option in options(position, kind)[:6]]
    return max(candidates, key=lambda play: lead(after_reply(position, play), seat))
