"""Learn the bots' weights by self-play: `python -m scripts.tune_bots`.

Each round plays some games with the weights so far, then fits the networks to the latest games by TD(λ): a position's
value is pulled towards the values that followed it, which are far less noisy than the final score alone.
"""

import argparse
import json
import random
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from engines.vale.bots.network import Layers
from scripts.self_play import NETWORKS, SEATS, TABLES, TURNS, Batch, play_batch

Floats = NDArray[np.float32]
Player = Callable[[Mapping[str, Layers], list[str]], Iterable[Batch]]

WEIGHTS = Path(__file__).parents[1] / "engines/vale/bots/weights.json"
SHAPES = {"trail": (37, 16), "village": (37, 32), "mill": (15, 12), "pasture": (34, 32), "hand": (16, 16)}
"""Each network's signals and hidden units."""

LAMBDA = 0.8
SHARED_ERROR = 0.1
"""The weight of an error that is the same for all seats. It decides no move, but projected scores should be right."""
DECAY = 0.01
STEPS_PER_ROUND = 1200
SEATED = np.array([[[seat < players for seat in range(SEATS)]] for players in TABLES], dtype=np.float32)


class Learner:
    """One network, with Adam's running moments."""

    def __init__(self, signals: int, units: int, rng: np.random.Generator) -> None:
        start = rng.normal(0, signals**-0.5, (signals, units)), np.full(units, 0.1), rng.normal(0, 0.01, (units, 2))
        self.layers: list[Floats] = [layer.astype(np.float32) for layer in start]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    def forward(self, rows: Floats) -> tuple[Floats, Floats]:
        """The hidden units and the value of each row."""
        hidden, bias, output = self.layers
        units = np.maximum(rows[:, 2:] @ hidden + bias, 0)
        both = units @ output
        return units, both[:, 0] + both[:, 1] * rows[:, 1]

    def learn(self, rows: Floats, units: Floats, errors: Floats, rate: float) -> None:
        at_output = np.stack([errors, errors * rows[:, 1]], axis=1)
        at_units = (at_output @ self.layers[2].T) * (units > 0)
        gradients = rows[:, 2:].T @ at_units, at_units.sum(axis=0), units.T @ at_output
        self._steps += 1
        for layer, gradient, mean, square in zip(self.layers, gradients, self._means, self._squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / self._steps) * (gradient * gradient - square)
            layer += rate * (mean / (np.sqrt(square) + 1e-6) - DECAY * layer)

    def export(self) -> Layers:
        hidden, bias, output = (layer.astype(float).round(4) for layer in self.layers)
        return {"hidden": hidden.T.tolist(), "bias": bias.tolist(), "output": output.tolist()}


def fit(learners: Mapping[str, Learner], batch: Batch, rate: float) -> float:
    """One step of descent. Returns the mean squared error of the leads."""
    rows = {name: np.asarray(batch.rows[name]).reshape(-1, 2 + SHAPES[name][0]) for name in NETWORKS}
    slots = {name: rows[name][:, 0].astype(np.intp) for name in NETWORKS}
    values, units = np.array(batch.scores), {}
    for name, learner in learners.items():
        units[name], worth = learner.forward(rows[name])
        values += np.bincount(slots[name], worth, len(values))

    changes = np.diff(values.reshape(len(TABLES), TURNS, SEATS), axis=1)
    trusted = 1 - np.asarray(batch.wild).reshape(len(TABLES), TURNS, 1)
    errors = np.zeros((len(TABLES), TURNS, SEATS), dtype=np.float32)
    for turn in reversed(range(TURNS - 1)):
        errors[:, turn] = trusted[:, turn + 1] * (changes[:, turn] + LAMBDA * errors[:, turn + 1])
    shared = errors.sum(axis=2, keepdims=True) / SEATED.sum(axis=2, keepdims=True) * SEATED
    weighted = (errors - (1 - SHARED_ERROR) * shared).ravel()

    for name, learner in learners.items():
        learner.learn(rows[name], units[name], weighted[slots[name]], rate)
    return float(np.square(errors - shared).sum() / SEATED.sum() / TURNS)


def tune(play: Player, rounds: int, batches: int, out: Path) -> None:
    rng, picker = np.random.default_rng(0), random.Random(0)
    learners = {name: Learner(*SHAPES[name], rng) for name in NETWORKS}
    weights = {name: learner.export() for name, learner in learners.items()}
    recent: deque[Batch] = deque()
    for number in (progress := trange(rounds, unit="round")):
        # Early rounds are short, since their play is poor, and the older half of all games is forgotten.
        seeds = [f"tune:{number}:{index}" for index in range(min(batches, 8 * (number + 1)))]
        recent.extend(play(weights, seeds))
        for _ in range(len(seeds) // 2 if number else 0):
            recent.popleft()
        rate = 0.006 * (1 - 0.9 * number / rounds)
        steps = min(STEPS_PER_ROUND, 30 * len(recent))
        errors = [fit(learners, picker.choice(recent), rate * (1 - step / steps)) for step in range(steps)]
        progress.set_postfix(error=f"{np.mean(errors):.2f}")
        weights = {name: learner.export() for name, learner in learners.items()}
        out.write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=18)
    parser.add_argument("--batches", type=int, default=64, help=f"of {len(TABLES)} games, in a round")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        tune(lambda weights, seeds: pool.map(partial(play_batch, weights), seeds), args.rounds, args.batches, args.out)


if __name__ == "__main__":
    main()
