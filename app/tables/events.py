"""What happens at any table, whatever its game."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from app.games.interface import BotLevel, Event, Json

DEFAULT_BOT: BotLevel = "medium"


class Options(BaseModel):
    model_config = ConfigDict(frozen=True)

    turn_seconds: int
    purist: bool
    bot_levels: tuple[BotLevel, ...]
    """One for each seat, so this also says how many there are."""


class TableEvent(Event):
    public: ClassVar[tuple[str, ...]] = ()

    def details(self) -> Json:
        return {field: getattr(self, field) for field in self.public}


class Configured(TableEvent):
    """Also every table's first event. Seats that go are empty ones, from the end."""

    kind = "configured"
    options: Options


class Joined(TableEvent):
    kind = "joined"
    public = ("seat",)
    seat: int
    guest: str
    name: str
    salt: str


class Left(TableEvent):
    kind = "left"
    public = ("seat", "freed")
    seat: int
    freed: bool = False


class Started(TableEvent):
    kind = "started"
    salt: str
    """The host's."""
    bots: tuple[str, ...]
    """The names of the bots that take the empty seats. Seats that stay empty are dropped."""


class TimedOut(TableEvent):
    kind = "timed_out"
    public = ("seats",)
    seats: tuple[int, ...]
    offline: tuple[int, ...]


class Replaced(TableEvent):
    kind = "replaced"
    public = ("seat",)
    seat: int
    level: BotLevel


class Returned(TableEvent):
    kind = "returned"
    public = ("seat",)
    seat: int


class Slept(TableEvent):
    kind = "slept"


class Woke(TableEvent):
    kind = "woke"


class Rematched(TableEvent):
    kind = "rematched"
    code: str
    host: int


TABLE_EVENTS: tuple[type[Event], ...] = (
    Configured,
    Joined,
    Left,
    Started,
    TimedOut,
    Replaced,
    Returned,
    Slept,
    Woke,
    Rematched,
)
