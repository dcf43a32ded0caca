"""Bots for O Vale. See docs/programming/bots.md."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from engines.vale.bots import casual, habits, search, value
from engines.vale.bots.state import SearchState
from engines.vale.moves import IllegalMove, Move
from engines.vale.view import View

_STRATEGIES: dict[str, Callable[[SearchState, str, random.Random], Move]] = {
    "random": casual.any_move,
    "easy": casual.plain_move,
    "beginner": habits.BEGINNER.move,
    "novice": habits.NOVICE.move,
    "amateur": habits.AMATEUR.move,
    "regular": habits.REGULAR.move,
    "medium": lambda state, kind, _: value.options(state, kind)[0].move,
    "hard": search.best_move,
}
LEVELS = tuple(_STRATEGIES)
LADDER = LEVELS[1:]
"""The levels that a table offers, the weakest first."""
SEARCHING = ("hard",)
"""The levels whose search takes about a second. The others answer in a few hundredths."""


@dataclass(frozen=True, slots=True)
class Bot:
    """It remembers nothing between moves: the same level, seed and view always give the same one."""

    level: str
    seed: int

    def choose(self, view: View) -> Move:
        """A whole turn for the current player, who has not placed the tile yet."""
        if view.phase != "place" or view.tile is None:
            raise IllegalMove("game_over" if view.phase == "finished" else "already_placed")
        rng = random.Random(f"{self.seed}:{len(view.tiles)}")
        return _STRATEGIES[self.level](SearchState(view), view.tile, rng)


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return Bot(level, seed)
