"""What a table needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from app.refusal import Refusal

Json = dict[str, Any]
BotLevel = Literal["easy", "medium", "hard"]
Job = Callable[[], Any]
"""Work for another process: the callable and its result can be pickled."""


class Command(BaseModel):
    """What a player asks for. `kind` is its `type` on the socket."""

    model_config = ConfigDict(frozen=True, strict=True)
    kind: ClassVar[str]
    repeatable: ClassVar[bool] = False
    """Whether it can be obeyed without end and brings the game no nearer its own. A long log refuses these."""


class Event(BaseModel):
    """What happened. Events are stored for good under their `kind`: add fields with defaults, and change nothing."""

    # Pydantic would otherwise keep a string from every table that it has replayed.
    model_config = ConfigDict(frozen=True, cache_strings="keys")
    kind: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Setup:
    seed: str
    salts: tuple[str, ...]
    turn_seconds: int

    @property
    def players(self) -> int:
        return len(self.salts)


class Clock(NamedTuple):
    choice: Hashable
    """The clock starts again whenever this changes."""
    seconds: int


class Standing(NamedTuple):
    points: int
    place: int


class Match(ABC):
    """One game in play.

    Only `apply` changes it, and needs nothing but the setup and the events, so that a stored game opens after bots
    or word lists change. The methods that decide are generators: each event is applied before the next is asked for.
    They raise `Refusal` to say no.
    """

    def open(self) -> Iterable[Event]:
        """Decide what happens as the game starts."""
        return ()

    @abstractmethod
    def play(self, seat: int, command: Command) -> Iterable[Event]:
        """Decide on one of this game's commands."""

    @abstractmethod
    def time_out(self) -> Iterable[Event]:
        """Decide what the table does when the clock runs out. It must end the clock's choice."""

    def leave(self, seat: int) -> Iterable[Event]:
        """Decide what becomes of a player who leaves a game that has no bots."""
        return ()

    @abstractmethod
    def apply(self, event: Event) -> None:
        """May also raise `Refusal`, for an event that the rules forbid, having changed nothing."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    @abstractmethod
    def clock(self) -> Clock:
        """The clock that runs now, in an unfinished game."""

    @property
    @abstractmethod
    def waiting_for(self) -> Collection[int]:
        """The seats that may act now, in an unfinished game."""

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """All that a seat, or a spectator, may see. Events carry the keys whose values changed.

        It always has the same keys, and shares nothing that the match will later mutate.
        """

    def history(self, seat: int | None) -> Json:
        """The keys that only a snapshot's state has, because events add to them piece by piece."""
        return {}

    @abstractmethod
    def details(self, event: Event, seat: int | None) -> Json:
        """What a seat may know of the event that was just applied."""

    @abstractmethod
    def standings(self) -> Sequence[Standing]:
        """By seat, in a finished game."""

    @abstractmethod
    def record(self) -> Json:
        """A finished game's record, less the table's keys: game, code, fingerprint, seed and players."""

    def bot_job(self, level: BotLevel) -> Job:
        """A bot's thinking for the seat to move, from what that seat can see."""
        raise NotImplementedError

    def bot_plays(self, thought: Any) -> Iterable[Event]:
        """Decide a bot's whole turn, from the result of its job."""
        raise NotImplementedError

    def insight(self, turn: int | None) -> Json:
        """The aids, from public facts alone: now, or after `turn` turns of a finished game."""
        raise Refusal("not_in_this_game")

    def analysis_jobs(self) -> Sequence[Job]:
        """One small job for each turn of a finished game, which returns that turn's analysis as JSON."""
        raise Refusal("not_in_this_game")


@dataclass(frozen=True)
class Game:
    name: str
    turn_seconds: int
    has_bots: bool
    """Whether bots take empty and abandoned seats. Without them, empty seats are dropped at the start."""
    commands: Sequence[type[Command]]
    events: Sequence[type[Event]]
    start: Callable[[Setup], Match]
    verify: Callable[[Mapping[str, Any]], Sequence[Refusal]]
    """Checks a record, raising `engines.records`' faults, and returns notes on what it could not check."""
    played_in_the_open: bool = False
    """Whether a match's `view` and `details` are the same for every seat, so that one message does for all."""
