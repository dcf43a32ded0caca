"""One seat at a table."""

from dataclasses import dataclass
from enum import Enum, auto

from app.games.options import BotLevel


class Absence(Enum):
    """Why a person is not playing their seat."""

    OFFLINE = auto()
    """They timed out while offline. Connecting again takes the seat back."""
    LEFT = auto()
    """They chose to leave. Only asking for the seat, or moving, takes it back."""
    RESIGNED = auto()


@dataclass(slots=True)
class Seat:
    key: str | None
    """One of its player's keys. None for a seat that has been a bot's from the start."""
    name: str
    salt: str = ""
    bot: BotLevel | None = None
    expected: bool = False
    absence: Absence | None = None
    forfeited_at: int | None = None
    """The version from which the player has been away, if that places them last."""
    has_moved: bool = False
    timeouts: int = 0
    """In a row."""
    offline_timeouts: int = 0
    repeats: int = 0
    """How many repeatable commands the player has sent during the game."""

    @property
    def away(self) -> bool:
        return self.absence is not None

    @property
    def resigned(self) -> bool:
        return self.absence is Absence.RESIGNED
