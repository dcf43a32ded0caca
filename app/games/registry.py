"""The games that tables can be opened for."""

from app.games.forja import FORJA
from app.games.interface import GameDefinition
from app.games.vale import VALE

GAMES: dict[str, GameDefinition] = {game.name: game for game in (VALE, FORJA)}
