"""What a table does unasked: a timeout, a bot's move, and the end of a lobby that never started."""

import asyncio
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from app.clock import now
from app.games.interface import Event
from app.tables import absence, journal
from app.tables.services import Services
from app.tables.state import TableState

if TYPE_CHECKING:
    from app.tables.table import Table


class Alarm:
    """Every node that holds a table sets one. Ringing twice, or early, is harmless: the log decides."""

    def __init__(self, table: "Table", services: Services) -> None:
        self._table = table
        self._services = services
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._due_at: int | None = None
        self._rings: dict[int, asyncio.Task[Any]] = {}

    @property
    def ringing(self) -> bool:
        return bool(self._rings)

    def set(self, state: TableState, *, ours: bool) -> None:
        """`ours`: this node committed the last event, so a bot's answer is this node's to give, at once."""
        soonest = ours and state.bot_to_move
        self._due_at = now() if soonest else journal.due_at(state, self._services.lobby_ms)
        # Most moves only put the deadline off. The timer is left as it is, and winds itself again if it is early.
        if self._due_at is not None and (not self._timer or self._due_at < self._timer_at):
            self._wind(self._due_at)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _wind(self, moment: int) -> None:
        self.cancel()
        self._timer_at = moment
        self._timer = asyncio.get_running_loop().call_later(max(0, moment - now() + 1) / 1000, self._wake)

    def _wake(self) -> None:
        self._timer = None
        if self._due_at is None:
            return
        if self._due_at > now():
            self._wind(self._due_at)
        else:
            self.ring()

    def ring(self) -> None:
        version = self._table.head.version
        if version not in self._rings:
            self._rings[version] = self._services.chores.start(self._attend(version))
            self._rings[version].add_done_callback(lambda _: self._rings.pop(version))

    async def _attend(self, version: int) -> None:
        await self._services.log.recover()
        await self._table.recount()
        async with self._table.latest() as state:
            if state.version != version:
                return
            expired = state.status == "lobby" and now() >= state.updated_at + self._services.lobby_ms
            bot, match = state.bot_to_move, state.match
            jobs = self._services.thinkers.jobs(match, bot) if match and bot else None
        if jobs:
            thought, _ = await asyncio.gather(
                self._services.thinkers.think(jobs), asyncio.sleep(self._services.settings.bot_pause)
            )
            await self._table.act(lambda state, _: self._bot_moves(state, version, thought))
        elif expired:
            await self._services.log.delete(self._table.code, version)
            self._services.bus.tell_change(self._table.code)
            await self._table.refresh()
        else:
            await self._table.act(lambda state, _: self._time_out(state, version))

    def _bot_moves(self, state: TableState, version: int, thought: object) -> Iterator[Event]:
        if state.version == version and state.match:
            yield from state.match.bot_plays(thought)
            yield from absence.sleep_if_deserted(state, self._table.audience.presence)

    def _time_out(self, state: TableState, version: int) -> Iterator[Event]:
        if state.version == version and state.deadline is not None and now() >= state.deadline:
            yield from absence.time_out(state, self._table.audience.presence)
