"""A table as its log leaves it. Nothing but `apply` changes it."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from app.games.interface import BotLevel, Event, Game, Match, Setup
from app.store.rows import Entry
from app.tables import events
from app.tables.events import DEFAULT_BOT, TABLE_EVENTS, Options, TableEvent
from engines.fairness import fingerprint

Status = Literal["lobby", "playing", "finished"]


@dataclass(slots=True)
class Seat:
    guest: str | None
    """None for a seat that has been a bot's from the start."""
    name: str
    salt: str = ""
    bot: BotLevel | None = None
    away: bool = False
    timeouts: int = 0
    """In a row."""
    offline_timeouts: int = 0


@cache
def _event_types(of_game: tuple[type[Event], ...]) -> dict[str, type[Event]]:
    return {event.kind: event for event in (*of_game, *TABLE_EVENTS)}


class TableState:
    options: Options

    def __init__(self, code: str, game: Game, seed: str) -> None:
        self.code = code
        self.game = game
        self.seed = seed
        self.fingerprint = fingerprint(seed)
        self.version = 0
        self.updated_at = 0
        self.status: Status = "lobby"
        self.seats: list[Seat | None] = []
        self.host: int | None = None
        self.match: Match | None = None
        self.asleep = False
        self.rematch: str | None = None
        self.deadline: int | None = None
        self.clock_ms: int | None = None
        self.receipts: dict[int, int] = {}
        """The version at which each command was acknowledged."""
        self._choice: Hashable = None

    def seat_of(self, guests: Collection[str]) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.guest in guests:
                return number
        return None

    def seat(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat
        return seat

    @property
    def running(self) -> Match | None:
        """The match, if it is being played right now."""
        return self.match if self.status == "playing" and not self.asleep else None

    @property
    def bot_to_move(self) -> BotLevel | None:
        if match := self.running:
            for number in match.waiting_for:
                if level := self.seat(number).bot:
                    return level
        return None

    def replay(self, entry: Entry) -> Event:
        event = _event_types(tuple(self.game.events))[entry.kind].model_validate_json(entry.data)
        self.apply(event, entry.at, entry.actor)
        if entry.receipt is not None:
            self.receipts[entry.receipt] = entry.version
        return event

    def apply(self, event: Event, at: int, actor: int | None) -> None:
        if isinstance(event, TableEvent):
            self._apply_own(event)
        else:
            assert self.match
            self.match.apply(event)
        if self.match:
            if self.match.finished:
                self.status = "finished"
            if actor is not None and actor < len(self.seats):
                self.seat(actor).timeouts = self.seat(actor).offline_timeouts = 0
        self.version += 1
        self.updated_at = at
        self._wind_clock(at)

    def _wind_clock(self, at: int) -> None:
        if not (match := self.running):
            self._choice = self.deadline = self.clock_ms = None
        elif (clock := match.clock).choice != self._choice:
            self._choice, self.clock_ms = clock.choice, clock.seconds * 1000
            self.deadline = at + self.clock_ms

    def _apply_own(self, event: TableEvent) -> None:
        match event:
            case events.Configured(options=options):
                self.options = options
                self._resize(len(options.bot_levels))
            case events.Joined(seat=number):
                self.seats[number] = Seat(event.guest, event.name, event.salt)
                self.host = number if self.host is None else self.host
            case events.Left(seat=number) if self.match:
                self._abandon(number, DEFAULT_BOT if self.game.has_bots else None)
            case events.Left(seat=number):
                self._vacate(number)
            case events.Started():
                self._start(event)
            case events.TimedOut():
                for number in event.seats:
                    seat = self.seat(number)
                    seat.timeouts += 1
                    seat.offline_timeouts = seat.offline_timeouts + 1 if number in event.offline else 0
            case events.Replaced(seat=number, level=level):
                self._abandon(number, level)
            case events.Returned(seat=number):
                self.seat(number).away, self.seat(number).bot = False, None
            case events.Slept() | events.Woke():
                self.asleep = isinstance(event, events.Slept)
            case events.Rematched(code=code):
                self.rematch = code

    def _resize(self, count: int) -> None:
        self.seats += [None] * (count - len(self.seats))
        for number in reversed(range(len(self.seats))):
            if len(self.seats) > count and not self.seats[number]:
                del self.seats[number]
                if self.host is not None and self.host > number:
                    self.host -= 1

    def _vacate(self, number: int) -> None:
        self.seats[number] = None
        if self.host == number:
            following = [(number + step) % len(self.seats) for step in range(1, len(self.seats))]
            self.host = next((other for other in following if self.seats[other]), None)

    def _abandon(self, number: int, bot: BotLevel | None) -> None:
        self.seat(number).away, self.seat(number).bot = True, bot

    def _start(self, event: events.Started) -> None:
        assert self.host is not None
        self.seat(self.host).salt = event.salt
        empty = [number for number, seat in enumerate(self.seats) if not seat]
        for number, name in zip(empty, event.bots, strict=False):
            self.seats[number] = Seat(None, name, bot=self.options.bot_levels[number])
        self._resize(sum(map(bool, self.seats)))
        salts = tuple(seat.salt for seat in self.seats if seat)
        self.match = self.game.start(Setup(self.seed, salts, self.options.turn_seconds))
        self.status = "playing"
