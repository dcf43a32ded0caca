"""What can be asked of any table, whatever its game."""

from typing import Annotated, Literal

from pydantic import Field

from app.games.interface import BotLevel, Command

FEWEST_SEATS, MOST_SEATS = 2, 5

Salt = Annotated[str, Field(pattern="^[0-9a-z]{0,64}$")]
SeatCount = Annotated[int, Field(ge=FEWEST_SEATS, le=MOST_SEATS)]
TurnSeconds = Annotated[int, Field(ge=1, le=86_400)]
BotLevels = Annotated[list[BotLevel], Field(max_length=MOST_SEATS)]


class Configure(Command):
    kind = "configure"
    repeatable = True
    seats: SeatCount | None = None
    turn_seconds: TurnSeconds | None = None
    purist: bool | None = None
    bot_levels: BotLevels | None = None


class Start(Command):
    kind = "start"
    salt: Salt | None = None


class FreeSeat(Command):
    kind = "free_seat"
    repeatable = True
    seat: Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class Leave(Command):
    kind = "leave"
    repeatable = True


class Rematch(Command):
    kind = "rematch"


class React(Command):
    kind = "react"
    reaction: Literal["hello", "nice", "wow", "oops", "thinking", "good_game"]


class Ping(Command):
    kind = "ping"


TABLE_COMMANDS: tuple[type[Command], ...] = (Configure, Start, FreeSeat, Leave, Rematch, React, Ping)
