"""Fitting the bots' networks to played games by TD(λ): each value is pulled towards the values that followed it.

Two errors are mixed. A claim's *own* error follows that one feature from turn to turn, so it is free of the luck on
all the others, and few games are enough to learn from it. The *seat's* error is noisier, but it also sees what a claim
costs elsewhere, such as the turns that are spent on it. Alone, the own error makes a bot too eager to put out guards.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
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
TRACE = 14
"""How many turns ahead an error is followed. λ to this power is negligible."""
GAMES_PER_STEP = 8


@dataclass(frozen=True)
class Method:
    trace_decay: float
    """The λ of TD(λ)."""
    seat_error: float
    """The weight of the seat's error for a claim. The rest goes to the claim's own."""
    common_error: float
    """The weight of an error that all seats share. It decides no move, but projected scores should be right."""
    weight_decay: float
    rates: tuple[float, ...]
    """Adam's step size, for each equal share of the steps."""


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


def fit(
    parameters: Parameters, games: Sequence[PlayedGame], steps: int, method: Method, rng: random.Random
) -> Parameters:
    def loss(trial: Parameters, step: int) -> Any:
        batch = Batch(rng.sample(games, min(GAMES_PER_STEP, len(games))))
        outputs = batch.outputs(trial)
        errors = batch.errors({name: getval(output) for name, output in outputs.items()}, method)
        # The errors count as constants, which is what makes this TD learning and not plain least squares.
        pull = sum(anp.dot(outputs[name], errors[batch.rows[name]]) for name in INPUTS) / len(batch.known)
        size = sum(anp.sum(hidden**2) + anp.sum(output**2) for hidden, _, output in trial.values())
        return method.weight_decay / 2 * size - pull

    for rate in method.rates:
        parameters = adam(grad(loss), parameters, num_iters=steps // len(method.rates), step_size=rate)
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

    def errors(self, outputs: dict[str, Array], method: Method) -> Array:
        """How much each row's value should rise."""
        added = np.zeros(len(self.slots))
        for name, output in outputs.items():
            added[self.rows[name]] = output

        values = self.known + np.bincount(self.slots, added, len(self.known))
        by_seat = _traced(values[self.next_slots] - values, self.next_slots, self.trusted, method.trace_decay)
        common = np.bincount(self.turns, by_seat)[self.turns] / self.players
        of_seat = (by_seat - (1 - method.common_error) * common)[self.slots]

        claims = self.points_now + added
        later = np.where(self.goes_on, claims[self.successors], self.paid)
        # Claims that merge share the change in their sum equally.
        together = np.bincount(self.groups, claims, len(claims))[self.groups]
        changes = self.shares * (later - together)
        own = _traced(
            changes, self.successors, self.trusted[self.slots], method.trace_decay * (self.shares * self.goes_on)
        )
        mixed: Array = np.where(self.is_claim, method.seat_error * of_seat + (1 - method.seat_error) * own, of_seat)
        return mixed


def _traced(changes: Array, following: NDArray[np.intp], trusted: Array, carried: Array | float) -> Array:
    """Each change, plus `carried` times the one that follows it, and so on up to a move that is not trusted."""
    changes, weights = changes * trusted, carried * trusted
    errors = changes
    for _ in range(TRACE):
        errors = changes + weights * errors[following]
    return errors
