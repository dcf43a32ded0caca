"""Rate limits that hold across nodes. While Redis is down, each node counts alone."""

import contextlib

from app.store.counters import Counters
from app.store.redis.bus import FAILURES, RedisBus


class RedisCounters(Counters):
    def __init__(self, bus: RedisBus) -> None:
        super().__init__()
        self._bus = bus

    async def add(self, key: str, seconds: int, amount: int = 1) -> int:
        if self._bus.reliable:
            with contextlib.suppress(*FAILURES):
                name = f"valeforja:count:{key}"
                if not amount:
                    return int(await self._bus.redis.get(name) or 0)
                batch = self._bus.redis.pipeline()
                batch.set(name, 0, ex=seconds, nx=True)
                batch.incrby(name, amount)
                _, total = await batch.execute()
                return int(total)
        return await super().add(key, seconds, amount)
