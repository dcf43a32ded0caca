"""Twice a second, find what timers and the bus can't: due tables that no node holds, missed messages, and outages."""

import asyncio
from collections.abc import Sequence

from app.tables.runtime.registry import TableRegistry
from app.tables.runtime.services import Services
from app.tables.runtime.table import Table

SWEEP_SECONDS = 0.5
_SWEEPS_BETWEEN_POLLS = 10
_DUE_PER_SWEEP = 500
_TABLES_PER_QUERY = 100
"""Few enough that a move never waits long behind a poll."""


class Sweeper:
    def __init__(self, registry: TableRegistry, services: Services) -> None:
        self._registry = registry
        self._services = services
        self._sweeps = 0
        self._polled_since = services.deadlines.serving_since
        services.bus.subscribe("poll", lambda: services.tasks.start(self._poll()))

    async def sweep(self) -> None:
        services = self._services
        self._sweeps += 1
        after_outage = self._polled_since != services.deadlines.serving_since
        if after_outage or not services.bus.reliable or self._sweeps % _SWEEPS_BETWEEN_POLLS == 0:
            self._polled_since = services.deadlines.serving_since
            self._registry.drop_idle()
            await self._poll()
        for code in await services.deadlines.due(_DUE_PER_SWEEP):
            services.tasks.start(self._attend(code))

    async def _poll(self) -> None:
        """Refresh the tables whose log has moved on without this node being told."""
        held = list(self._registry.tables.values())
        for start in range(0, len(held), _TABLES_PER_QUERY):
            await self._refresh_stale(held[start : start + _TABLES_PER_QUERY])

    async def _refresh_stale(self, tables: Sequence[Table]) -> None:
        heads = await self._services.log.heads([table.code for table in tables])
        refreshing = []
        for table in tables:
            stored = heads.get(table.code)
            if not stored or (stored != table.head and stored.version >= table.head.version):
                refreshing.append(self._services.tasks.start(table.refresh()))
        # An outage moves every deadline. Refreshing all the tables at once would keep moves waiting for the database.
        if refreshing:
            await asyncio.wait(refreshing)

    async def _attend(self, code: str) -> None:
        self._registry.attend(await self._registry.get(code))
