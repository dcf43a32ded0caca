"""Learn the bots' weights from nothing, by self-play: `python -m scripts.train_bots`.

Each round plays some games with the weights so far, then fits the networks to the latest games. The seed fixes the
result, whatever the number of processes. Stop it at any time: the same command goes on from the last whole round.
"""

import argparse
import json
import pickle
import random
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tqdm import tqdm

from engines.vale.bots.signals import INPUTS
from scripts.fit_networks import Method, Parameters, export, fit, initial_parameters
from scripts.self_play import PlayedGame, play

ROOT = Path(__file__).parents[1]
WEIGHTS = ROOT / "engines/vale/bots/weights.json"
CHECKPOINTS = ROOT / "build/training"

ROUGH_ROUNDS = 21
"""These rounds learn quickly, mostly from each claim's own error. The later ones refine with the seat's alone,
and play with the bots' rules of thumb."""
REFINING = Method(trace_decay=0.4, seat_error=1.0, common_error=0.05, weight_decay=0.0015, rates=(0.004, 0.001, 0.0002))
CHANGE_OVER = 3
"""Before the first refining round, the networks take this many rounds' worth of steps to settle under its method."""

Mapper = Callable[[Callable[[int], PlayedGame], range], Iterable[PlayedGame]]


@dataclass(frozen=True)
class Plan:
    """All that decides the result. The defaults made the weights that ship."""

    seed: int = 1
    rounds: int = 23
    games: int = 80
    steps: int = 400
    inputs: str = field(default=repr(INPUTS), repr=False)

    def games_of(self, number: int) -> range:
        """The numbers of a round's games. The first rounds are short, because their play is poor."""
        sizes = [min(self.games, 8 * (earlier + 1)) for earlier in range(number + 1)]
        return range(sum(sizes[:-1]), sum(sizes))


class OtherPlanError(Exception):
    pass


def train(plan: Plan, checkpoints: Path, mapper: Mapper = map) -> Parameters:
    parameters, games = initial_parameters(plan.seed), []
    checkpoints.mkdir(parents=True, exist_ok=True)
    for number in tqdm(range(plan.rounds), unit="round", disable=None):
        checkpoint = checkpoints / f"round-{number:03}.pickle"
        if checkpoint.exists():
            saved_plan, played, parameters = pickle.loads(checkpoint.read_bytes())
            # No round depends on how many follow it, so a finished run can be given more.
            if saved_plan | {"rounds": plan.rounds} != vars(plan):
                raise OtherPlanError(f"{checkpoints} holds another run: delete it, or choose other --checkpoints")
            games += played
            continue
        rng = random.Random(f"fit:{plan.seed}:{number}")
        if number == ROUGH_ROUNDS:
            parameters = _learn(parameters, games, number, CHANGE_OVER * plan.steps, rng)
        player = partial(play, export(parameters), plan.seed, corrected=number >= ROUGH_ROUNDS)
        played = list(mapper(player, plan.games_of(number)))
        games += played
        parameters = _learn(parameters, games, number, plan.steps, rng)
        # Renaming is atomic, so a run that is stopped here leaves a whole round or none.
        unfinished = checkpoint.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps((vars(plan), played, parameters)))
        unfinished.replace(checkpoint)
    return parameters


def _learn(parameters: Parameters, games: list[PlayedGame], number: int, steps: int, rng: random.Random) -> Parameters:
    """The oldest games were played too badly to be worth keeping."""
    if number >= ROUGH_ROUNDS:
        return fit(parameters, games[len(games) // 8 :], steps * 3 // 2, REFINING, rng)
    latest = games[int(len(games) * (1 - 0.8)) :]
    rate = 0.008 + (0.002 - 0.008) * number / 25
    # While there are few games, the weights are held closer to zero, and fewer steps are taken.
    decay = 0.005 + 5.0 / len(latest)
    rough = Method(trace_decay=0.75, seat_error=0.3, common_error=0.2, weight_decay=decay, rates=(rate, rate * 0.2))
    return fit(parameters, latest, min(steps, 100 + 4 * len(latest)), rough, rng)


def main(arguments: list[str] | None = None) -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), Plan()
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--rounds", type=int, default=usual.rounds)
    parser.add_argument("--games", type=int, default=usual.games, help="in a round")
    parser.add_argument("--steps", type=int, default=usual.steps, help="of gradient descent, in a round")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--checkpoints", type=Path, default=CHECKPOINTS, help="where finished rounds are kept")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args(arguments)
    plan = Plan(args.seed, args.rounds, args.games, args.steps)
    try:
        with ProcessPoolExecutor(args.jobs) as pool:
            parameters = train(plan, args.checkpoints, map if args.jobs == 1 else pool.map)
    except OtherPlanError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
    args.out.write_text(json.dumps(export(parameters), separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
