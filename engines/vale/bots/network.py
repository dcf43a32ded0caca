"""The value's learned part: for each kind of feature, and for the guards in hand, a network with one hidden layer."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import dist, hypot
from typing import TypedDict


class Layers(TypedDict):
    """A row for each hidden unit."""

    hidden: list[list[float]]
    bias: list[float]
    output: list[list[float]]


class Network:
    def __init__(self, layers: Layers) -> None:
        self._units = [
            (tuple(row), hypot(*row) ** 2 + 2 * bias, points / 2, relief / 2)
            for row, bias, (points, relief) in zip(layers["hidden"], layers["bias"], layers["output"], strict=True)
        ]

    def __call__(self, signals: list[float]) -> tuple[float, float]:
        """Points still to come, and more points for a player who is short of guards."""
        # 2 w·x = |w|² + |x|² - |w - x|², and `dist` is the one loop over two vectors that Python 3.11 runs in C.
        x = tuple(signals)
        square = hypot(*x) ** 2
        points = relief = 0.0
        for row, constant, to_points, to_relief in self._units:
            apart = dist(row, x)
            twice = constant + square - apart * apart
            if twice > 0.0:
                points += twice * to_points
                relief += twice * to_relief
        return points, relief


Networks = Mapping[str, Network]


def networks_from(weights: Mapping[str, Layers]) -> Networks:
    return {name: Network(layers) for name, layers in weights.items()}


@cache
def tuned() -> Networks:
    """The networks that scripts/tune_bots.py learned by self-play."""
    return networks_from(json.loads(files(__package__).joinpath("weights.json").read_bytes()))
