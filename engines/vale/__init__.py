"""The rules of O Vale, a tile-laying game for 2 to 5 players. See docs/engine.md."""

from engines.vale.board import Guard
from engines.vale.game import GUARDS, PLAYERS, Game, IllegalMove
from engines.vale.grid import Placement
from engines.vale.scoring import Location, Scoring
from engines.vale.tiles import FEATURES, PILE, Feature, shuffled_pile
from engines.vale.view import Move, Phase, View

__all__ = [
    "FEATURES",
    "GUARDS",
    "PILE",
    "PLAYERS",
    "Feature",
    "Game",
    "Guard",
    "IllegalMove",
    "Location",
    "Move",
    "Phase",
    "Placement",
    "Scoring",
    "View",
    "shuffled_pile",
]
