"""Bots for O Vale. See docs/bots.md."""

import random
from dataclasses import dataclass

from engines.vale.grid import cell_at
from engines.vale.scoring import final_scores
from engines.vale.tiles import FACES
from engines.vale.view import Move, View

LEVELS = ("random", "easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Bot:
    level: str
    seed: int

    def choose(self, view: View) -> Move:
        assert view.tile
        rng = random.Random(f"{self.seed}:{len(view.tiles)}")
        board, seat = view.board(), view.current
        rated = []
        for placement in board.placements(view.tile):
            laid, cell = board.copy(), cell_at(placement.x, placement.y)
            laid.lay(cell, FACES[view.tile][placement.rotation])
            for spot in [None, *(laid.free_spots(cell) if view.supply[seat] else ())]:
                after = laid.copy()
                if spot:
                    after.put_guard(seat, cell, spot)
                scores = final_scores(after, view.scores)
                lead = scores.pop(seat) - max(scores) - 1.5 * bool(spot)
                rated.append((lead * (self.level != "random") + rng.random(), Move(placement, spot)))
        return max(rated, key=lambda pair: pair[0])[1]


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return Bot(level, seed)
