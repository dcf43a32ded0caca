"""The tables that this node holds in memory."""

import asyncio
import contextlib
import itertools
import logging
import time
from collections.abc import Mapping

from app import memory
from app.games.interface import Game
from app.refusal import Refusal
from app.store.database import Conflict, Unavailable
from app.tables import journal, lobby
from app.tables.codes import new_code
from app.tables.commands import Configure
from app.tables.services import Services
from app.tables.table import Table

log = logging.getLogger(__name__)

_ROUND_SECONDS = 0.5
_ROUNDS_BETWEEN_POLLS = 10
_DUE_PER_ROUND = 500
_SUSPENDED_SECONDS = 30
_TABLES_WORTH_A_PAUSE = 50


class Hall:
    def __init__(self, games: Mapping[str, Game], services: Services) -> None:
        self.games = games
        self.tables: dict[str, Table] = {}
        self._services = services
        self._most_held = 0

    async def open(self) -> None:
        await self._services.log.make_clocks_whole()
        await self._services.bus.open(self)
        self._services.chores.start(self._do_rounds())

    async def close(self) -> None:
        await self._services.chores.cancel()
        for table in self.tables.values():
            table.close()
        await self._services.bus.close()

    async def create(self, game: Game, wishes: Configure, guest: str, name: str) -> Table:
        events = lobby.opening(game, wishes, guest, name)
        while True:
            change = journal.new_table(new_code(), game, events, self._services.lobby_ms)
            with contextlib.suppress(Conflict):  # the code is taken
                await self._services.log.append(change)
                return await self.get(change.code)

    async def get(self, code: str) -> Table:
        if code not in self.tables:
            stored = await self._services.log.read(code)
            if stored and code not in self.tables:
                self.tables[code] = Table(code, self.games[stored.origin.game], stored, self._services)
        table = self.tables.get(code)
        if not table or table.deleted:
            raise Refusal("table_not_found")
        table.used_at = time.monotonic()
        return table

    def react(self, code: str, seat: int, reaction: str) -> None:
        self.on_reaction(code, seat, reaction)
        self._services.bus.tell_reaction(code, seat, reaction)

    def on_reaction(self, code: str, seat: int, reaction: str) -> None:
        if table := self.tables.get(code):
            table.audience.tell({"type": "reaction", "seat": seat, "reaction": reaction})

    def on_change(self, code: str) -> None:
        if table := self.tables.get(code):
            self._services.chores.start(table.refresh())

    def on_visitors(self, code: str | None) -> None:
        for name in self.tables if code is None else self.tables.keys() & {code}:
            if self.tables[name].audience.watchers:
                self._services.chores.start(self.tables[name].recount())

    async def _do_rounds(self) -> None:
        """Find what timers and the bus can't: tables that no node holds, missed messages, and downtime."""
        for number in itertools.count(1):
            before = time.time()
            await asyncio.sleep(_ROUND_SECONDS)
            try:
                if time.time() - before > _SUSPENDED_SECONDS:  # a laptop's lid was closed
                    await self._services.log.make_clocks_whole()
                recovered = await self._services.log.recover()
                if recovered or self._services.bus.deaf or number % _ROUNDS_BETWEEN_POLLS == 0:
                    self._drop_idle()
                    await self._poll()
                await self._ring_due()
            except Unavailable:
                continue
            except Exception:
                log.exception("the hall's round failed")

    def _drop_idle(self) -> None:
        since = time.monotonic() - self._services.settings.idle_seconds
        self._most_held = max(self._most_held, len(self.tables))
        for code, table in list(self.tables.items()):
            if not table.busy and (table.deleted or table.used_at < since):
                self.tables.pop(code).close()
        if self._most_held - 2 * len(self.tables) >= _TABLES_WORTH_A_PAUSE:
            self._most_held = 0
            memory.give_back()

    async def _poll(self) -> None:
        watched = [table for table in self.tables.values() if table.audience.watchers]
        heads = await self._services.log.heads([table.code for table in watched])
        for table in watched:
            stored = heads.get(table.code)
            if not stored or (stored != table.head and stored.version >= table.head.version):
                self._services.chores.start(table.refresh())

    async def _ring_due(self) -> None:
        for code in await self._services.log.due(_DUE_PER_ROUND):
            self._services.chores.start(self._ring(code))

    async def _ring(self, code: str) -> None:
        (await self.get(code)).alarm.ring()
