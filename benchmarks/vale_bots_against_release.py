"""Today's bot against the same level of an earlier commit, on the base game. It needs the project's Git history.

Games come in pairs that share a pile and swap seats, as in the arena.
"""

import argparse
import importlib
import io
import random
import subprocess
import sys
import tarfile
import tempfile
from statistics import fmean, stdev
from types import ModuleType

from app.arena import wilson_interval
from engines import vale
from engines.vale import bots


def import_from_commit(commit: str, folder: str) -> tuple[ModuleType, ModuleType]:
    """That commit's `engines.vale` and its bots, beside today's."""
    archive = subprocess.run(["git", "archive", commit, "engines"], check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    todays = {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == "engines"}
    sys.path.insert(0, folder)
    try:
        old_vale, old_bots = map(importlib.import_module, ("engines.vale", "engines.vale.bots"))
        # Weights are read on first use, by the package's name, which is about to mean today's again.
        old_bots.make_bot("medium").choose(old_vale.Game(2, "UV").view())
        return old_vale, old_bots
    finally:
        sys.path.remove(folder)
        sys.modules.update(todays)


def lead_of_todays_bot(old_vale: ModuleType, old_bots: ModuleType, level: str, seed: int, number: int) -> int:
    pile = "".join(random.Random(f"release:{seed}:{number // 2}").sample(vale.PILE, len(vale.PILE)))
    game, old_game, seat = vale.Game(2, pile), old_vale.Game(2, pile), number % 2
    bot, old_bot = bots.make_bot(level, number), old_bots.make_bot(level, number)
    while not game.finished:
        move = bot.choose(game.view()) if game.current == seat else old_bot.choose(old_game.view())
        game.play(move)
        old_game.play(move)
    if game.scores != old_game.scores:
        raise AssertionError(f"the two engines score game {number} differently")
    return game.scores[seat] - game.scores[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--level", choices=bots.LEVELS, default="medium")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        old = import_from_commit(args.commit, folder)
        leads = [lead_of_todays_bot(*old, args.level, args.seed, number) for number in range(args.games)]
    wins, draws = sum(lead > 0 for lead in leads), leads.count(0)
    low, high = wilson_interval(wins, args.games - draws)
    print(f"won {wins}, lost {args.games - wins - draws}, drew {draws}")
    print(f"share of the decided games  {wins / (args.games - draws):.1%} (95% interval: {low:.1%} to {high:.1%})")
    print(
        f"mean lead                   {fmean(leads):+.1f} points (standard error {stdev(leads) / args.games**0.5:.1f})"
    )


if __name__ == "__main__":
    main()
