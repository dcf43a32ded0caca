"""A table as its log leaves it. Nothing but `apply` changes it."""

from collections.abc import Iterable, Sequence
from functools import cache

from app.games.interface import Event, GameDefinition, Match, Setup
from app.games.options import DEFAULT_BOT, BotLevel
from app.store.rows import Entry, Origin, Status
from app.tables.model import events
from app.tables.model.clock import TableClock
from app.tables.model.ending import Ending, final_places
from app.tables.model.events import TABLE_EVENTS, Reason, TableEvent
from app.tables.model.seat import Absence, Seat
from engines.fairness import fingerprint


@cache
def _event_types(of_game: tuple[type[Event], ...]) -> dict[str, type[Event]]:
    return {event.kind: event for event in (*of_game, *TABLE_EVENTS)}


class TableState:
    def __init__(self, code: str, game: GameDefinition, origin: Origin, entries: Iterable[Entry] = ()) -> None:
        self.code = code
        self.game = game
        self.origin = origin
        self.fingerprint = fingerprint(origin.seed)
        self.options = game.default_options
        self.version = 0
        self.updated_at = 0
        self.status: Status = "lobby"
        self.seats: list[Seat | None] = []
        self.host: int | None = None
        self.host_acted_at = 0
        self.match: Match | None = None
        self.clock = TableClock()
        self.asleep = False
        self.paused = False
        self.pause_votes: tuple[int, ...] = ()
        self.ending: Ending | None = None
        self.rematch: str | None = None
        self.practice = False
        self.retry_of: events.RetriedTurn | None = None
        self._seated_strangers = origin.source == "queue"
        self.receipts: dict[int, int] = {}
        """The version at which each command was acknowledged."""
        for entry in entries:
            self.replay(entry)

    def seat_of(self, keys: Sequence[str]) -> int | None:
        """A player may hold two seats if they linked two devices that both had one. The earlier key decides."""
        for key in keys:
            for number, seat in enumerate(self.seats):
                if seat and seat.key == key:
                    return number
        return None

    def seat(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat
        return seat

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that belong to people, by number, even those that a bot is playing for them."""
        return {number: seat for number, seat in enumerate(self.seats) if seat and seat.key}

    @property
    def among_strangers(self) -> bool:
        """Whether anyone could sit down here, or did, without an invitation."""
        return self._seated_strangers or self.options.open

    @property
    def running(self) -> Match | None:
        """The match, if it is being played right now."""
        return self.match if self.status == "playing" and not self.asleep and not self.paused else None

    @property
    def bot_to_move(self) -> BotLevel | None:
        if match := self.running:
            for number in match.waiting_for:
                if level := self.seat(number).bot:
                    return level
        return None

    def replay(self, entry: Entry) -> Event:
        event = _event_types(tuple(self.game.events))[entry.kind].model_validate_json(entry.data)
        if entry.clock_left is not None:
            self.clock.deadline = entry.at + entry.clock_left
        self.apply(event, entry.at, entry.actor)
        if entry.receipt is not None:
            self.receipts[entry.receipt] = entry.version
        return event

    def apply(self, event: Event, at: int, actor: int | None) -> None:
        acting = self.seats[actor] if self.match and actor is not None and actor < len(self.seats) else None
        if isinstance(event, TableEvent):
            (self._apply_in_game if self.match else self._apply_in_lobby)(event, at)
            if self.host == actor or not self.host_acted_at:
                self.host_acted_at = at
        else:
            assert self.match
            self.match.apply(event)
            if acting:
                acting.has_moved = True
            if self.match.finished:
                self._finish("completed", at)
        if acting:
            acting.timeouts = acting.offline_timeouts = 0
            acting.repeats += event.repeatable
        self.version += 1
        self.updated_at = at
        if match := self.running:
            self.clock.run(match, at)
        elif self.paused:
            self.clock.freeze(at)
        else:
            self.clock.stop(at)

    def _finish(self, reason: Reason, at: int) -> None:
        """Every game ends here."""
        assert self.match
        seats = [seat for seat in self.seats if seat]
        places = None if reason == "cancelled" else final_places(self.match.standings(), seats)
        self.status, self.ending = "finished", Ending(reason, at, places)
        self.asleep, self.paused, self.pause_votes = False, False, ()
        self.match.conclude(places)

    def _apply_in_lobby(self, event: TableEvent, at: int) -> None:
        match event:
            case events.Configured(options=options):
                self.options = self.options.model_validate(options)
                self._resize(len(self.options.bot_levels))
                self._seated_strangers |= event.among_strangers
            case events.Joined(seat=number):
                self._seated_strangers |= self.options.open and self.host not in (None, number)
                self.seats[number] = Seat(event.guest, event.name, event.salt, expected=event.expected)
                if self.host is None:
                    self.host, self.host_acted_at = number, at
            case events.Left(seat=number):
                self._vacate(number)
            case events.Started():
                self._start(event)

    def _apply_in_game(self, event: TableEvent, at: int) -> None:
        substitute = DEFAULT_BOT if self.game.has_bots else None
        match event:
            case events.PracticeBegan(retry_of=retry_of):
                self.practice, self.retry_of = True, retry_of
            case events.TimedOut():
                for number in event.seats:
                    seat = self.seat(number)
                    seat.timeouts += 1
                    seat.offline_timeouts = seat.offline_timeouts + 1 if number in event.offline else 0
            case events.Left(seat=number):
                self._set_absence(number, Absence.LEFT, substitute, forfeits=event.forfeits)
            case events.Replaced(seat=number):
                self._set_absence(number, Absence.OFFLINE, event.level, forfeits=event.forfeits)
            case events.Resigned(seat=number):
                self._set_absence(number, Absence.RESIGNED, event.bot, forfeits=True)
            case events.Returned(seat=number):
                self._set_absence(number, None, None, forfeits=False)
            case events.Ended(reason=reason):
                self._finish(reason, at)
            case events.PauseAsked(seat=number):
                self.pause_votes += (number,)
            case events.Paused() | events.Resumed():
                self.paused, self.pause_votes = isinstance(event, events.Paused), ()
            case events.TimeGiven(ms=ms):
                self.clock.extend(ms)
            case events.Slept() | events.Woke():
                self.asleep = isinstance(event, events.Slept)
            case events.Rematched(code=code):
                self.rematch = code

    def _set_absence(self, number: int, absence: Absence | None, bot: BotLevel | None, *, forfeits: bool) -> None:
        seat = self.seat(number)
        seat.absence, seat.bot, seat.forfeited_at = absence, bot, self.version if forfeits else None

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
            self.host, self.host_acted_at = next((other for other in following if self.seats[other]), None), 0

    def _start(self, event: events.Started) -> None:
        assert self.host is not None
        self.seat(self.host if event.by is None else event.by).salt = event.salt
        empty = [number for number, seat in enumerate(self.seats) if not seat]
        for number, name in zip(empty, event.bots, strict=False):
            self.seats[number] = Seat(None, name, bot=self.options.bot_levels[number])
        self._resize(sum(map(bool, self.seats)))
        if event.order:
            self.seats, self.host = [self.seats[number] for number in event.order], event.order.index(self.host)
            levels = tuple(self.options.bot_levels[number] for number in event.order)
            self.options = self.options.model_copy(update={"bot_levels": levels})
        for number, salt in enumerate(event.salts or ()):
            self.seat(number).salt = salt
        salts = tuple(seat.salt for seat in self.seats if seat)
        self.match = self.game.start(Setup(self.origin.seed, salts, self.options))
        self.clock = TableClock(self.options.bank, len(salts))
        self.status = "playing"
