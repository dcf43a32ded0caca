"""Playing to win, not for points: a bot that is ahead avoids risks, and one that is behind looks for them."""

from math import sqrt, tanh

_SWING = 2.8
"""The chance of winning is about (1 + tanh(lead / swing)) / 2. The swing is this times the root of the turns left."""
_POINTS = 0.2
"""The share of the worth that follows the points alone, so that a game that is already decided is still played well."""
_LEAST_SLOPE = 0.25
"""Where the chance hardly changes with the lead, scaling it up any further would only magnify luck."""


class WinningChance:
    """What a lead is worth to a player who now has `lead`. It is scaled so that a small change counts as its points."""

    def __init__(self, lead: float, tiles_left: int) -> None:
        swing = _swing(tiles_left)
        self._scale = swing / max(_LEAST_SLOPE, 1 - tanh(lead / swing) ** 2)

    def __call__(self, lead: float, tiles_left: int) -> float:
        return _POINTS * lead + (1 - _POINTS) * self._scale * tanh(lead / _swing(tiles_left))


def _swing(tiles_left: int) -> float:
    return _SWING * sqrt(tiles_left + 1)
