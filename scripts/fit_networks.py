"""Fitting the bots' networks to played games by TD(λ): each value is pulled towards the values that followed it.

Two errors are mixed. A claim's *own* error follows that one feature from turn to turn, so it is free of the luck on
all the others, and few games are enough to learn from it. The *seat's* error is noisier, but it also sees what a claim
costs elsewhere, such as the turns that are spent on it.
"""

import random
from collections.abc import Sequence
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam
from autograd.tracer import getval
from numpy.typing import NDArray

from engines.vale.bots.network import Layers
from engines.vale.bots.signals import INPUTS
from scripts.self_play import PlayedGame

Array = NDArray[Any]
Parameters = dict[str, list[Array]]
"""By network: the hidden layer's weights, its biases, and the output layer's weights."""

UNITS = {"trail": 12, "village": 24, "mill": 8, "pasture": 24, "prospect": 6, "hand": 16}
LAMBDA = 0.75
TRACE = 14
"""How many turns ahead an error is followed. `LAMBDA` to this power is negligible."""
SEAT_ERROR = 0.3
"""The weight of the seat's error for a claim. The rest goes to the claim's own."""
COMMON_ERROR = 0.2
"""The weight of an error that all seats share. It decides no move, but projected scores should be right."""
LEAST_DECAY = 0.005
DECAY_TIMES_GAMES = 5.0
"""Weights are held closer to zero while there are few games to learn from."""
GAMES_PER_STEP = 8


def initial_parameters(seed: int) -> Parameters:
    rng = np.random.default_rng(seed)
    return {
        name: [
            rng.normal(0, len(inputs) ** -0.5, (len(inputs), UNITS[name])),
            np.full(UNITS[name], 0.1),
            rng.normal(0, 0.05, (UNITS[name], 2)),
        ]
        for name, inputs in INPUTS.items()
    }


def export(parameters: Parameters) -> dict[str, Layers]:
    return {
        name: {
            "inputs": list(INPUTS[name]),
            "hidden": hidden.T.round(4).tolist(),
            "bias": bias.round(4).tolist(),
            "output": output.round(4).tolist(),
        }
        for name, (hidden, bias, output) in parameters.items()
    }


def fit(parameters: Parameters, games: Sequence[PlayedGame], steps: int, rate: float, rng: random.Random) -> Parameters:
    decay = LEAST_DECAY + DECAY_TIMES_GAMES / len(games)

    def loss(trial: Parameters, step: int) -> Any:
        batch = Batch(rng.sample(games, min(GAMES_PER_STEP, len(games))))
        outputs = batch.outputs(trial)
        errors, _ = batch.errors({name: getval(output) for name, output in outputs.items()})
        # The errors count as constants, which is what makes this TD learning and not plain least squares.
        pull = sum(anp.dot(outputs[name], errors[batch.rows[name]]) for name in INPUTS) / len(batch.known)
        size = sum(anp.sum(hidden**2) + anp.sum(output**2) for hidden, _, output in trial.values())
        return decay / 2 * size - pull

    for share in (1.0, 0.2):
        parameters = adam(grad(loss), parameters, num_iters=steps // 2, step_size=rate * share)
    return parameters


class Batch:
    """Some games laid end to end, with their slots, turns and rows numbered on from one game to the next."""

    def __init__(self, games: Sequence[PlayedGame]) -> None:
        first_rows = np.cumsum([0, *(len(game.slots) for game in games)])
        first_slots = np.cumsum([0, *(game.known.size for game in games)])
        numbered = list(zip(games, first_rows, first_slots, strict=False))
        self.signals = {name: np.concatenate([game.signals[name] for game in games]) for name in INPUTS}
        self.rows = {name: np.concatenate([game.rows[name] + row for game, row, _ in numbered]) for name in INPUTS}
        self.slots = np.concatenate([game.slots + slot for game, _, slot in numbered])
        self.goes_on = np.concatenate([game.successors >= 0 for game in games])
        self.successors = np.concatenate([game.successors + row for game, row, _ in numbered])
        self.shortages = np.concatenate([game.shortages for game in games])
        self.points_now = np.concatenate([game.points_now for game in games])
        self.paid = np.concatenate([game.paid for game in games])
        self.groups = np.concatenate([game.groups + row for game, row, _ in numbered])
        self.is_claim = np.concatenate([game.groups >= 0 for game in games])
        self.groups = np.where(self.is_claim, self.groups, np.arange(len(self.groups)))
        self.shares = 1 / np.bincount(self.groups)[self.groups]

        self.known = np.concatenate([game.known.ravel() for game in games])
        # By slot: the size of its table, its turn, the same seat's next slot, and whether the move between counts.
        self.players = np.concatenate([np.full(game.known.size, game.known.shape[1]) for game in games])
        seats = np.concatenate([np.arange(game.known.size) % game.known.shape[1] for game in games])
        self.turns = np.cumsum(seats == 0) - 1
        self.next_slots = np.minimum(np.arange(len(self.known)) + self.players, len(self.known) - 1)
        self.trusted = np.concatenate([np.repeat([*~game.explored[1:], False], game.known.shape[1]) for game in games])

    def outputs(self, parameters: Parameters) -> dict[str, Any]:
        """By network, what it adds to the value in each of its rows."""
        found = {}
        for name, (hidden, bias, output) in parameters.items():
            sums = anp.dot(self.signals[name], hidden) + bias
            both = anp.dot(sums * (getval(sums) > 0), output)
            found[name] = both[:, 0] + both[:, 1] * self.shortages[self.rows[name]]
        return found

    def errors(self, outputs: dict[str, Array]) -> tuple[Array, float]:
        """How much each row's value should rise, and the mean squared error of the leads."""
        added = np.zeros(len(self.slots))
        for name, output in outputs.items():
            added[self.rows[name]] = output

        values = self.known + np.bincount(self.slots, added, len(self.known))
        by_seat = _traced(values[self.next_slots] - values, self.next_slots, self.trusted, 1.0)
        common = np.bincount(self.turns, by_seat)[self.turns] / self.players
        of_seat = (by_seat - (1 - COMMON_ERROR) * common)[self.slots]

        claims = self.points_now + added
        later = np.where(self.goes_on, claims[self.successors], self.paid)
        # Claims that merge share the change in their sum equally.
        together = np.bincount(self.groups, claims, len(claims))[self.groups]
        changes = self.shares * (later - together)
        own = _traced(changes, self.successors, self.trusted[self.slots], self.shares * self.goes_on)
        mixed = np.where(self.is_claim, SEAT_ERROR * of_seat + (1 - SEAT_ERROR) * own, of_seat)
        return mixed, float(np.mean((by_seat - common) ** 2))


def _traced(changes: Array, following: NDArray[np.intp], trusted: Array, carried: Array | float) -> Array:
    """Each change, plus `LAMBDA` times the one that follows it, and so on up to a move that is not trusted."""
    changes, weights = changes * trusted, LAMBDA * carried * trusted
    errors = changes
    for _ in range(TRACE):
        errors = changes + weights * errors[following]
    return errors
