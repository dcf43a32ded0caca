"""How one game changes its players' ratings, by OpenSkill's Bradley-Terry model on a scale like Elo's."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

PROVISIONAL_GAMES = 10
REPEAT_WINDOW_MS = 86_400_000
_REPEAT_WEIGHT = 0.75
"""Each earlier game between the same two within the window multiplies a game's weight by this. However many they
play, a day's games together weigh less than four."""


class Rating(NamedTuple):
    mu: float = 1500
    """The estimate of the player's strength, which is what they are shown."""
    sigma: float = 250
    """How uncertain that is."""
    games: int = 0

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


_MODEL = BradleyTerryFull(mu=Rating().mu, sigma=Rating().sigma, beta=125, tau=8)


def rate(before: Sequence[Rating], places: Sequence[int], repeats: Sequence[Sequence[int]]) -> list[Rating]:
    """The ratings after a game. `repeats` has, for each player, how often they lately met each of the others."""
    teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in before], ranks=list(places))
    after = []
    for old, [new], met in zip(before, teams, repeats, strict=True):
        weight = statistics.fmean(_REPEAT_WEIGHT**times for times in met)
        after.append(
            Rating(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma), old.games + 1)
        )
    return after
