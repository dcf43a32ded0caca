"""Each node keeps its sockets in a Redis hash that expires unless renewed, so a killed node's players go offline."""

import itertools
import json
import logging
import time
from collections.abc import Sequence

from redis.asyncio.client import Pipeline

from app.store.redis.bus import FAILURES, RedisBus
from app.store.visitors import Visitor, VisitorDirectory

log = logging.getLogger(__name__)

_NODES = "valeforja:nodes"
_LIFE_SECONDS = 5


def _hash_of(node: str) -> str:
    return f"valeforja:visitors:{node}"


class RedisVisitorDirectory(VisitorDirectory):
    def __init__(self, bus: RedisBus) -> None:
        self._bus = bus
        self._own: dict[str, str] = {}
        self._other_nodes: set[str] = set()
        self._lookup_failed = False
        bus.on_beat.append(self._beat)
        bus.on_close.append(self._withdraw)
        bus.subscribe("visitors", self._note_node)

    def announce(self, code: str, visitors: Sequence[Visitor]) -> None:
        if visitors:
            self._own[code] = json.dumps(visitors)
        else:
            self._own.pop(code, None)
        self._bus.enqueue(lambda batch: self._store(batch, code))
        self._bus.publish("visitors", code, self._bus.node)

    def _store(self, batch: Pipeline, code: str) -> None:
        if code in self._own:
            batch.hset(_hash_of(self._bus.node), code, self._own[code])
        else:
            batch.hdel(_hash_of(self._bus.node), code)

    async def elsewhere(self, code: str) -> Sequence[Visitor] | None:
        if not self._bus.reliable:
            return None
        batch = self._bus.redis.pipeline(transaction=False)
        for node in self._other_nodes:
            batch.hget(_hash_of(node), code)
        try:
            return [Visitor(*visitor) for listed in await batch.execute() if listed for visitor in json.loads(listed)]
        except FAILURES as error:
            if not self._lookup_failed:
                log.warning("could not ask redis who is online", extra={"cause": repr(error)})
            self._lookup_failed = True  # the next beat has every table ask again
            return None

    def _note_node(self, _code: str | None, node: str) -> None:
        if node != self._bus.node:
            self._other_nodes.add(node)

    async def _beat(self, afresh: bool) -> None:
        """Show that this node is alive, and learn which others are."""
        node, moment = self._bus.node, time.time()
        batch = self._bus.redis.pipeline()
        if afresh:
            batch.delete(_hash_of(node))
            # The blank field keeps the hash in existence when the node has no sockets.
            batch.hset(_hash_of(node), items=["", "", *itertools.chain(*self._own.items())])
        batch.zremrangebyscore(_NODES, 0, moment - _LIFE_SECONDS)
        batch.zadd(_NODES, {node: moment})
        batch.expire(_hash_of(node), _LIFE_SECONDS)
        batch.zrange(_NODES, 0, -1)
        *_, renewed, nodes = await batch.execute()
        others = set(nodes) - {node}
        if afresh:
            self._bus.publish("visitors", None, node)
        if not renewed:  # Redis has lost this node's hash
            await self._beat(afresh=True)
        elif afresh or self._lookup_failed or others != self._other_nodes:
            self._other_nodes, self._lookup_failed = others, False
            self._bus.deliver("visitors", None, node)

    async def _withdraw(self) -> None:
        await self._bus.redis.zrem(_NODES, self._bus.node)
