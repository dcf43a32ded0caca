"""Games of the one-move bot against itself, written down as the signals of each position, for scripts/tune_bots.py."""

import random
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.vale import FEATURES, PILE, Game
from engines.vale.bots.network import Layers, Networks, networks_from
from engines.vale.bots.odds import Odds
from engines.vale.bots.position import Position
from engines.vale.bots.signals import contacts, hand_signals, margin, signals
from engines.vale.bots.value import SHORTAGE, options

NETWORKS = (*FEATURES, "hand")
SEATS = 5
TURNS = len(PILE)
TABLES = (2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 5)
"""The players of each game of a batch."""

JITTER = 0.25
"""Points of noise on each move's value, so that near-equal moves all get played."""
WILD = 0.02
"""How often any move at all is played, so that the networks also see what bad ones lead to."""


@dataclass
class Batch:
    """Some games. A *slot* is one seat after one turn of one game: `(game * TURNS + turn) * SEATS + seat`."""

    # By slot: the score if the game ended there. A game cut short by discards repeats its final scores.
    scores: "array[float]" = field(default_factory=lambda: array("f"))
    # By game and turn: 1 where the move was wild, and so says nothing of the position before it.
    wild: "array[float]" = field(default_factory=lambda: array("f"))
    # By network, a row for each use of it: the slot, the seat's shortage of guards, and the signals.
    rows: "dict[str, array[float]]" = field(default_factory=lambda: {name: array("f") for name in NETWORKS})

    def note(self, position: Position, wild: bool) -> None:
        first = len(self.scores)
        self.wild.append(wild)
        self.scores.extend([float(score) for score in position.scores] + [0.0] * (SEATS - position.players))
        survey, odds = position.survey, Odds(position.remaining, position.players, position.current)
        for region in survey.guarded():
            for seat in set(region.guards):
                self.scores[first + seat] += region.points() * (margin(region.guards, seat) >= 0)
                if odds.left:
                    seen = signals(survey, odds, region, contacts(survey, region), seat)
                    self.rows[region.feature].extend([float(first + seat), SHORTAGE[position.supply[seat]], *seen])
        for seat, supply in enumerate(position.supply if odds.left else []):
            self.rows["hand"].extend([float(first + seat), 0.0, *hand_signals(odds, seat, supply)])


def play_batch(weights: Mapping[str, Layers], seed: str) -> Batch:
    rng, networks, batch = random.Random(seed), networks_from(weights), Batch()
    for players in TABLES:
        _play(Game(players, "".join(rng.sample(PILE, len(PILE)))), networks, rng, batch)
    return batch


def _play(game: Game, networks: Networks, rng: random.Random, batch: Batch) -> None:
    position = Position(game.view())
    while game.tile:
        found = options(position, game.tile, networks)
        wild = rng.random() < WILD
        chosen = rng.choice(found) if wild else max(found[:8], key=lambda option: option.lead + rng.gauss(0, JITTER))
        position.play(chosen.play)
        batch.note(position, wild)
        game.play(chosen.play.move())
        position.remaining = game.view().remaining
    for _ in range(game.turn, TURNS):
        batch.note(position, wild=False)
