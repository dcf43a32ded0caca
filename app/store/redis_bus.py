"""The bus between several nodes.

All share one channel. Each keeps its sockets in a hash that expires unless it is renewed, so a killed node's players
go offline by themselves. While Redis is down nothing waits for it: the node is deaf, and polls the log.
"""

import asyncio
import contextlib
import itertools
import json
import logging
import secrets
import time

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from app.store.bus import Bus, Listener, Visitors

log = logging.getLogger(__name__)

_CHANNEL = "valeforja"
_NODES = "valeforja:nodes"
_BEAT_SECONDS = 1
_LIFE_SECONDS = 5
_FAILURES = (RedisError, OSError)


def _visitors_key(node: str) -> str:
    return f"valeforja:visitors:{node}"


class RedisBus(Bus):
    def __init__(self, url: str) -> None:
        super().__init__(deaf=True)
        self._redis = Redis.from_url(
            url, decode_responses=True, socket_timeout=2, socket_connect_timeout=2, retry=Retry(NoBackoff(), 1)
        )
        self._node = secrets.token_hex(8)
        self._others: list[str] = []
        self._visitors: dict[str, str] = {}
        self._unsent: list[tuple[object, ...]] = []
        self._something_to_send = asyncio.Event()
        self._tried = asyncio.Event()

    async def open(self, listener: Listener) -> None:
        self._listener = listener
        self._task = asyncio.create_task(self._stay_connected())
        await self._tried.wait()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        with contextlib.suppress(*_FAILURES):
            await self._redis.zrem(_NODES, self._node)
        await self._redis.aclose()

    def tell_change(self, code: str) -> None:
        self._tell("change", code)

    def tell_reaction(self, code: str, seat: int, reaction: str) -> None:
        self._tell("reaction", code, seat, reaction)

    def tell_visitors(self, code: str, visitors: Visitors) -> None:
        if visitors:
            self._visitors[code] = json.dumps(visitors)
        else:
            self._visitors.pop(code, None)
        self._tell("visitors", code)

    async def visitors_elsewhere(self, code: str) -> Visitors | None:
        if not self.deaf:
            with contextlib.suppress(*_FAILURES):
                batch = self._redis.pipeline(transaction=False)
                for node in self._others:
                    batch.hget(_visitors_key(node), code)
                return [visitor for listed in await batch.execute() if listed for visitor in json.loads(listed)]
        return None

    async def count(self, key: str, seconds: int, add: int = 1) -> int:
        if not self.deaf:
            with contextlib.suppress(*_FAILURES):
                name = f"valeforja:count:{key}"
                if not add:
                    return int(await self._redis.get(name) or 0)
                batch = self._redis.pipeline()
                batch.set(name, 0, ex=seconds, nx=True)
                batch.incrby(name, add)
                _, total = await batch.execute()
                return int(total)
        return await super().count(key, seconds, add)

    def _tell(self, *message: object) -> None:
        if not self.deaf:
            self._unsent.append(message)
            self._something_to_send.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription, asyncio.TaskGroup() as tasks:
                    await subscription.subscribe(_CHANNEL)
                    self.deaf = False
                    await self._beat(afresh=True)
                    log.info("redis available")
                    self._tried.set()
                    tasks.create_task(self._listen(subscription))
                    tasks.create_task(self._send())
                    while True:
                        await asyncio.sleep(_BEAT_SECONDS)
                        await self._beat()
            except Exception as error:
                if not self.deaf or not self._tried.is_set():
                    log.error("redis unavailable", extra={"cause": repr(error)})
                self.deaf = True
                self._unsent.clear()
                self._tried.set()
                await asyncio.sleep(_BEAT_SECONDS)

    async def _beat(self, *, afresh: bool = False) -> None:
        """Show that this node lives, and learn which others do."""
        key, moment = _visitors_key(self._node), time.time()
        batch = self._redis.pipeline()
        if afresh:
            batch.delete(key)
            batch.hset(key, items=["", "", *itertools.chain(*self._visitors.items())])
            batch.publish(_CHANNEL, json.dumps([self._node, "visitors", None]))
        batch.zremrangebyscore(_NODES, 0, moment - _LIFE_SECONDS)
        batch.zadd(_NODES, {self._node: moment})
        batch.expire(key, _LIFE_SECONDS)
        batch.zrange(_NODES, 0, -1)
        *_, renewed, nodes = await batch.execute()
        others = sorted(set(nodes) - {self._node})
        if not renewed:  # Redis has lost our sockets
            await self._beat(afresh=True)
        elif afresh or others != self._others:
            self._others = others
            self._listener.on_visitors(None)

    async def _send(self) -> None:
        key = _visitors_key(self._node)
        while await self._something_to_send.wait():
            self._something_to_send.clear()
            messages, self._unsent = self._unsent, []
            batch = self._redis.pipeline(transaction=False)
            for message in messages:
                match message:
                    case "visitors", str(code) if code in self._visitors:
                        batch.hset(key, code, self._visitors[code])
                    case "visitors", str(code):
                        batch.hdel(key, code)
                batch.publish(_CHANNEL, json.dumps([self._node, *message]))
            await batch.execute()

    async def _listen(self, subscription: PubSub) -> None:
        while True:
            if not (message := await subscription.get_message(ignore_subscribe_messages=True, timeout=_BEAT_SECONDS)):
                continue
            node, *told = json.loads(message["data"])
            if node == self._node:
                continue
            if node not in self._others:
                self._others = sorted([*self._others, node])
            match told:
                case "change", code:
                    self._listener.on_change(code)
                case "visitors", code:
                    self._listener.on_visitors(code)
                case "reaction", code, seat, reaction:
                    self._listener.on_reaction(code, seat, reaction)
