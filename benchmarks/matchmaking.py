"""Players of known strength, through the real pairing and rating code: `python -m benchmarks.matchmaking`.

These are models, not people. It exits with 1 if the ratings' rank correlation with the true strengths is under 0.9.
"""

import argparse
import heapq
import random
import statistics
import sys
from collections import Counter, defaultdict

from app.public.pairing import Seeker, best_rival
from app.ratings.model import Rating, rate

STRENGTH_SPREAD = 200
"""The standard deviation of true strength, in Elo points: a lead of 200 wins 76% of games."""
ASK_EVERY_MS = 2000
GAME_MS = 15 * 60_000
MEAN_REST_MS = 60_000
TARGET = 0.9


class Simulation:
    """Everyone is online, and queues, plays and rests in turn. Repeats are weighed as if all of it were one day."""

    def __init__(self, players: int, seed: int) -> None:
        self._rng = random.Random(seed)
        self.strengths = [self._rng.gauss(1500, STRENGTH_SPREAD) for _ in range(players)]
        self.ratings = [Rating()] * players
        self.after: dict[int, list[float]] = defaultdict(list)
        """Each player's rating after each of their games."""
        self.waits: list[float] = []
        self.gaps: list[float] = []
        self._met: Counter[frozenset[int]] = Counter()
        self._waiting: dict[int, Seeker] = {}
        self._next_ask = {player: self._rng.randrange(GAME_MS) for player in range(players)}

    def run(self, games_each: int) -> "Simulation":
        asks = [(moment, player) for player, moment in self._next_ask.items()]
        heapq.heapify(asks)
        unfinished = len(self.ratings)
        while unfinished:
            moment, player = heapq.heappop(asks)
            if moment != self._next_ask[player]:  # they were paired while waiting for this ask
                continue
            pair = self._ask(player, moment)
            unfinished -= sum(len(self.after[each]) == games_each for each in pair)
            over = moment + round(GAME_MS * self._rng.uniform(0.7, 1.3))
            for each in pair or [player]:
                self._next_ask[each] = (
                    over + round(self._rng.expovariate(1 / MEAN_REST_MS)) if pair else moment + ASK_EVERY_MS
                )
                heapq.heappush(asks, (self._next_ask[each], each))
        return self

    def _ask(self, player: int, moment: int) -> list[int]:
        seeker = self._waiting.pop(player, None) or Seeker(str(player), self.ratings[player].mu, moment)
        if not (found := best_rival(seeker, self._waiting.values(), moment)):
            self._waiting[player] = seeker
            return []
        del self._waiting[rival := int(found.player)]
        self.waits += [(moment - seeker.since) / 1000, (self._next_ask[rival] - found.since) / 1000]
        self.gaps.append(abs(seeker.rating - found.rating))
        chance = 1 / (1 + 10 ** ((self.strengths[rival] - self.strengths[player]) / 400))
        places = [1, 2] if self._rng.random() < chance else [2, 1]
        pair, met = [player, rival], frozenset((player, rival))
        for each, rating in zip(
            pair, rate([self.ratings[n] for n in pair], places, [[self._met[met]]] * 2), strict=True
        ):
            self.ratings[each] = rating
            self.after[each].append(rating.mu)
        self._met[met] += 1
        return pair


def rank_correlation(first: list[float], second: list[float]) -> float:
    """Spearman's, for values with no ties."""
    return statistics.correlation(*([sorted(values).index(value) for value in values] for values in (first, second)))


def correlation_after(games: int, players: int, seed: int) -> float:
    simulation = Simulation(players, seed).run(games)
    return rank_correlation(simulation.strengths, [simulation.after[player][games - 1] for player in range(players)])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.matchmaking", description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="how many runs, from seed 0 (default: %(default)s)")
    seeds = range(parser.parse_args().seeds)
    correlations = [correlation_after(30, 500, seed) for seed in seeds]
    low, middle, high = min(correlations), statistics.median(correlations), max(correlations)
    print(f"500 players, 30 games each: rank correlation {middle:.3f} ({low:.3f} to {high:.3f})")
    for online in (2, 20, 200):
        runs = [Simulation(online, seed).run(30) for seed in seeds]
        waits = statistics.quantiles([wait for run in runs for wait in run.waits], n=10)
        gap = statistics.median(gap for run in runs for gap in run.gaps)
        print(f"{online:3} online: median wait {waits[4]:.0f} s, 90% within {waits[8]:.0f} s, median gap {gap:.0f}")
    return int(low < TARGET)


if __name__ == "__main__":
    sys.exit(main())
