"""The bus between several nodes, which all share one Redis channel.

While Redis is down nothing waits for it: the bus reports itself unreliable, and the node polls the database.
"""

import asyncio
import contextlib
import json
import logging
import secrets
from collections.abc import Awaitable, Callable

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import Pipeline, PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from app.store.bus import Bus, Topic

log = logging.getLogger(__name__)

FAILURES = (RedisError, OSError)
_CHANNEL = "valeforja"
_BEAT_SECONDS = 1


class RedisBus(Bus):
    def __init__(self, url: str) -> None:
        super().__init__(reliable=False)
        # The default pool raises as soon as it is full. This one makes the caller wait for a connection.
        pool = BlockingConnectionPool.from_url(
            url,
            timeout=5,
            decode_responses=True,
            socket_timeout=2,
            socket_connect_timeout=2,
            retry=Retry(NoBackoff(), 1),
        )
        self.redis = Redis.from_pool(pool)
        self.node = secrets.token_hex(8)
        self.on_beat: list[Callable[[bool], Awaitable[None]]] = []
        """Called every second while connected, with True on the first beat of each connection."""
        self.on_close: list[Callable[[], Awaitable[None]]] = []
        self._unsent: list[Callable[[Pipeline], object]] = []
        self._something_to_send = asyncio.Event()
        self._tried = asyncio.Event()

    async def open(self) -> None:
        self._task = asyncio.create_task(self._stay_connected())
        await self._tried.wait()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        with contextlib.suppress(*FAILURES):
            for farewell in self.on_close:
                await farewell()
        await self.redis.aclose()

    def publish(self, topic: Topic, *arguments: object) -> None:
        self.enqueue(lambda batch: batch.publish(_CHANNEL, json.dumps([self.node, topic, *arguments])))

    def enqueue(self, command: Callable[[Pipeline], object]) -> None:
        """Send a command in the next batch, in order with the published messages. It is dropped while Redis is down."""
        if self.reliable:
            self._unsent.append(command)
            self._something_to_send.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with self.redis.pubsub() as subscription, asyncio.TaskGroup() as tasks:
                    await subscription.subscribe(_CHANNEL)
                    self.reliable = True
                    await self._beat(first=True)
                    log.info("redis available")
                    self._tried.set()
                    tasks.create_task(self._listen(subscription))
                    tasks.create_task(self._send())
                    while True:
                        await asyncio.sleep(_BEAT_SECONDS)
                        await self._beat(first=False)
            except Exception as error:
                if self.reliable or not self._tried.is_set():
                    log.error("redis unavailable", extra={"cause": repr(error)})
                self.reliable = False
                self._unsent.clear()
                self._tried.set()
                await asyncio.sleep(_BEAT_SECONDS)

    async def _beat(self, *, first: bool) -> None:
        for beat in self.on_beat:
            await beat(first)

    async def _send(self) -> None:
        while await self._something_to_send.wait():
            self._something_to_send.clear()
            commands, self._unsent = self._unsent, []
            batch = self.redis.pipeline(transaction=False)
            for command in commands:
                command(batch)
            await batch.execute()

    async def _listen(self, subscription: PubSub) -> None:
        while True:
            if message := await subscription.get_message(ignore_subscribe_messages=True, timeout=_BEAT_SECONDS):
                node, topic, *arguments = json.loads(message["data"])
                if node != self.node:
                    self.deliver(topic, *arguments)
