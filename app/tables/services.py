"""What every table of a node shares."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from app.refusal import Refusal
from app.settings import Settings
from app.store.bus import Bus
from app.store.log import EventLog
from app.tables.thinking import Thinkers

log = logging.getLogger(__name__)


class Chores:
    """Work that nobody waits for. A refusal ends one quietly: the hall's next round finds what is still undone."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
            log.error("background work failed", exc_info=error)

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


@dataclass(frozen=True)
class Services:
    settings: Settings
    log: EventLog
    bus: Bus
    thinkers: Thinkers
    chores: Chores = field(default_factory=Chores)

    @cached_property
    def lobby_ms(self) -> int:
        return round(self.settings.lobby_seconds * 1000)
