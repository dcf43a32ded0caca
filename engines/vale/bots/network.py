"""The learned part of the value: a few small networks, each with one hidden layer of rectified units."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import dist, hypot
from typing import TypedDict

from engines.vale.bots.signals import INPUTS, Signals


class Layers(TypedDict):
    """`hidden`, `bias` and `output` have a row for each hidden unit."""

    inputs: list[str]
    hidden: list[list[float]]
    bias: list[float]
    output: list[list[float]]


class Network:
    def __init__(self, layers: Layers) -> None:
        self._units = [
            (tuple(map(float, row)), hypot(*row) ** 2 + 2 * bias, points / 2, relief / 2)
            for row, bias, (points, relief) in zip(layers["hidden"], layers["bias"], layers["output"], strict=True)
        ]

    def __call__(self, signals: Signals) -> tuple[float, float]:
        """The points still to come, and the further points for a player who is short of guards."""
        # 2 w·x = |w|² + |x|² - |w - x|², and `dist` is the only loop over two vectors that Python 3.11 runs in C.
        square = hypot(*signals) ** 2
        points = relief = 0.0
        for row, constant, to_points, to_relief in self._units:
            apart = dist(row, signals)
            twice = constant + square - apart * apart
            if twice > 0.0:
                points += twice * to_points
                relief += twice * to_relief
        return points, relief


Networks = Mapping[str, Network]


def networks_from(weights: Mapping[str, Layers]) -> Networks:
    """Raises `ValueError` if the weights were trained on other inputs than those that the code computes."""
    for name, inputs in INPUTS.items():
        if name not in weights or tuple(weights[name].get("inputs", ())) != inputs:
            raise ValueError(f"the weights of {name!r} do not match its inputs: run python -m scripts.train_bots")
    return {name: Network(weights[name]) for name in INPUTS}


def _weights_file() -> bytes:
    return files(__package__).joinpath("weights.json").read_bytes()


@cache
def trained() -> Networks:
    """The networks that scripts/train_bots.py learned by self-play."""
    return networks_from(json.loads(_weights_file()))


@cache
def weights_version() -> str:
    return hashlib.sha256(_weights_file().strip()).hexdigest()[:8]
