"""A table in memory: a cache of its log, changed by one decision at a time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager

from app.clock import now
from app.games.interface import Command, Event, Game, Json
from app.refusal import Refusal
from app.store.database import Conflict, Unavailable
from app.store.rows import Change, Entry, Head, Log
from app.tables import absence, journal, lobby, views
from app.tables.alarm import Alarm
from app.tables.audience import Audience, Letter, Watcher
from app.tables.decisions import decide
from app.tables.events import Rematched, TableEvent
from app.tables.services import Services
from app.tables.state import TableState

Decision = Callable[[TableState, int | None], Iterable[Event]]
"""From the table, and the seat of whoever asks, to what happens. It may be asked again after a lost race."""

_MOST_RACES = 20


class Table:
    def __init__(self, code: str, game: Game, log: Log, services: Services) -> None:
        self.code = code
        self.game = game
        self.audience = Audience()
        self.used_at = time.monotonic()
        self.deleted = False
        self._services = services
        self._lock = asyncio.Lock()
        self._state = TableState(code, game, log.origin.seed)
        for entry in log.entries:
            self._state.replay(entry)
        self._state.deadline = log.deadline
        # `_state` runs ahead of what is committed while a commit is under way, and after one has failed.
        self.head = Head(self._state.version, log.deadline)
        self._ahead = False
        self.alarm = Alarm(self, services)
        self.alarm.set(self._state, ours=False)

    @property
    def busy(self) -> bool:
        return bool(self.audience.watchers) or self._lock.locked() or self.alarm.ringing

    def close(self) -> None:
        """Let go of an idle table. Its deadline is stored, so whichever node finds it due will load it again."""
        self.alarm.cancel()

    def seat_of(self, guests: Sequence[str]) -> int | None:
        return self._state.seat_of(guests)

    @asynccontextmanager
    async def latest(self) -> AsyncIterator[TableState]:
        """The table as the log has it now, held still for the length of the block."""
        async with self._lock:
            await self._catch_up()
            yield self._state

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def snapshot(self, guests: Sequence[str]) -> Json:
        await self.recount()
        async with self.latest() as state:
            return views.snapshot(state, state.seat_of(guests), self.audience.presence)

    async def watch(self, watcher: Watcher) -> None:
        """Send the watcher a snapshot, and from then on every event. A player who was away is back."""
        async with self.latest() as state:
            elsewhere = await self._services.bus.visitors_elsewhere(self.code)
            if len(self.audience.watchers) + len(elsewhere or ()) >= self._room_for(watcher):
                raise Refusal("table_crowded")
            self.audience.admit(watcher, state, elsewhere)
            self._services.bus.tell_visitors(self.code, self.audience.visitors)
        await self.act(lambda state, seat: () if seat is None else absence.come_back(state, seat), watcher.guests)

    def _room_for(self, watcher: Watcher) -> int:
        """Players have room of their own, so that a crowd can't lock them out."""
        return self._services.settings.sockets_per_table * (1 if self.seat_of(watcher.guests) is None else 2)

    def unwatch(self, watcher: Watcher) -> None:
        if watcher in self.audience.watchers:
            self.audience.watchers.remove(watcher)
            self.used_at = time.monotonic()
            self._services.bus.tell_visitors(self.code, self.audience.visitors)
            self._services.chores.start(self.recount())

    async def recount(self) -> None:
        """Learn who is connected, and tell those here if that has changed."""
        async with self._lock:
            if self._ahead:
                await self._catch_up()
            self.audience.recount(self._state, await self._services.bus.visitors_elsewhere(self.code))

    async def obey(self, command: Command, command_id: str, guests: Sequence[str]) -> int:
        def decision(state: TableState, seat: int | None) -> Iterable[Event]:
            if command.repeatable:
                self._require_a_short_log()
            return decide(state, seat, command)

        return await self.act(decision, guests, command_id)

    async def join(self, guests: Sequence[str], name: str, salt: str | None) -> None:
        def decision(state: TableState, _: int | None) -> Iterable[Event]:
            if state.status == "lobby":
                self._require_a_short_log()
            return lobby.join(state, guests, name, salt)

        await self.refresh()
        await self.act(decision, guests)

    def _require_a_short_log(self) -> None:
        """Replaying an endless log would hold up every other table."""
        if self.head.version >= self._services.settings.events_per_table:
            raise Refusal("too_many_changes")

    async def act(self, decision: Decision, guests: Sequence[str] = (), command_id: str | None = None) -> int:
        """Decide, commit, then tell everyone. Returns the version reached; a repeated command gets its first."""
        async with self._lock:
            if self._ahead:
                await self._catch_up()
            for _ in range(_MOST_RACES):
                seat = self.seat_of(guests)
                receipt = None
                if command_id is not None:
                    owner = None if seat is None else self._state.seat(seat).guest
                    receipt = journal.receipt_for(owner or guests[0], command_id)
                    if receipt in self._state.receipts:
                        return self._state.receipts[receipt]
                try:
                    await self._commit(decision(self._state, seat), seat, receipt)
                    return self.head.version
                except Conflict:
                    await self._catch_up()
                except Unavailable:
                    raise
                except Refusal:
                    # A refusal stands only if it was judged on the whole log, and another node may have added to it.
                    if not await self._catch_up():
                        raise
            raise Unavailable

    async def _commit(self, events: Iterable[Event], actor: int | None, receipt: int | None) -> None:
        state, moment, lobby_ms = self._state, now(), self._services.lobby_ms
        entries: list[Entry] = []
        letters: list[Letter] = []
        new_tables: list[Change] = []
        seats_changed = False
        for event in events:
            self._ahead = True
            try:
                entries.append(journal.enter(state, event, moment, actor))
            except Refusal:
                self._ahead = bool(entries)  # an event that the rules refuse changes nothing
                raise
            letters += self.audience.write(event, state, moment)
            seats_changed |= isinstance(event, TableEvent)
            if isinstance(event, Rematched):
                new_tables.append(
                    journal.new_table(event.code, self.game, lobby.reopening(state, event.host), lobby_ms)
                )
        if not entries:
            return
        if receipt is not None:
            entries[-1] = entries[-1]._replace(receipt=receipt)
            state.receipts[receipt] = state.version
        listing = journal.listing(state) if seats_changed or state.status == "finished" else None
        change = Change(self.code, entries, journal.schedule(state, lobby_ms), listing)
        # Commit before telling anyone: a move that a player has seen must survive a crash.
        await self._services.log.append(change, *new_tables)
        self._services.bus.tell_change(self.code)
        self._publish(letters, ours=True)
        if seats_changed:
            self.audience.tell_attendance(state)

    async def _catch_up(self) -> bool:
        """Make the state the log's, telling watchers what they have missed. Returns whether there was any."""
        told = self.head.version
        log = await self._services.log.read(self.code, since=0 if self._ahead else told)
        if log is None:
            self._dissolve()
            raise Refusal("table_not_found")
        if self._ahead:
            self._state = TableState(self.code, self.game, log.origin.seed)
            for entry in log.entries[:told]:
                self._state.replay(entry)
            self._state.deadline = self.head.deadline
            self.audience.rewind(self._state)
        state, letters = self._state, []
        self._ahead = True
        for entry in log.entries:
            if entry.version > told:
                letters += self.audience.write(state.replay(entry), state, now())
        clock_restarted = state.deadline != log.deadline
        state.deadline = log.deadline
        self._publish(letters, ours=False)
        if clock_restarted:
            self.audience.rewind(state)
            self.audience.tell({"type": "clock", "deadline": state.deadline, "now": now()})
        if state.version > told:
            self.audience.tell_attendance(state)
        return state.version > told

    def _publish(self, letters: list[Letter], *, ours: bool) -> None:
        self._ahead = False
        for watcher, text in letters:
            watcher.send(text)
        head = Head(self._state.version, self._state.deadline)
        if head != self.head:
            self.head = head
            self.alarm.set(self._state, ours=ours)

    def _dissolve(self) -> None:
        self.deleted = True
        self.alarm.cancel()
        for watcher in self.audience.watchers:
            watcher.dismiss()
