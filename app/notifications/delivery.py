"""Sending the queued notifications in the background, so that a slow push service delays no move."""

import asyncio
import importlib
import logging
from typing import TYPE_CHECKING

from app.background import BackgroundTasks
from app.clock import now
from app.notifications import queue, vapid
from app.notifications.subscriptions import endpoint_allowed
from app.settings import Settings
from app.store.database import Database

if TYPE_CHECKING:
    from app.notifications.web_push import WebPushClient

log = logging.getLogger(__name__)

_MOST_IN_FLIGHT = 100
_GONE = (404, 410)
_LONGEST_WAIT_SECONDS = 3600


class Delivery:
    def __init__(self, database: Database, settings: Settings, tasks: BackgroundTasks) -> None:
        self._database = database
        self._settings = settings
        self._tasks = tasks
        self._client: WebPushClient | None = None
        self._in_flight = 0

    async def send_due(self) -> None:
        if self._in_flight >= _MOST_IN_FLIGHT or not await self._database.read(queue.any_due):
            return
        if not self._client:
            module = await asyncio.to_thread(importlib.import_module, "app.notifications.web_push")
            self._client = module.WebPushClient(
                await self._database.write(vapid.private_key), self._settings.push_contact
            )
        assert self._client
        for push in await self._database.write(queue.take_due, _MOST_IN_FLIGHT - self._in_flight):
            self._in_flight += 1
            self._tasks.start(self._send(self._client, push))

    async def _send(self, client: "WebPushClient", push: queue.Push) -> None:
        try:
            # The list of allowed services may have changed since the subscription was made.
            allowed = endpoint_allowed(push.endpoint, self._settings.push_origins)
            status, retry_after = await client.post(push) if allowed else (410, None)
        finally:
            self._in_flight -= 1
        if status in _GONE:
            await self._database.write(queue.drop_subscription, push.subscription)
        elif status is None or status == 429 or status >= 500:
            seconds = min(max(retry_after or 0, 2**push.attempts), _LONGEST_WAIT_SECONDS)
            await self._database.write(queue.postpone, push.id, now() + seconds * 1000, push.attempts)
        else:
            if status >= 300:
                log.warning("a push service refused a notification", extra={"status": status})
            await self._database.write(queue.forget, push.id)

    async def close(self) -> None:
        if self._client:
            await self._client.close()
