"""Counts that expire, for rate limits."""

import time


class Counters:
    """Counts in this node's memory. `RedisCounters` shares them between nodes."""

    def __init__(self) -> None:
        self._counts: dict[str, tuple[int, float]] = {}
        self._next_purge = 0.0

    async def add(self, key: str, seconds: int, amount: int = 1) -> int:
        """Add to a count that is forgotten `seconds` after it began, and return it."""
        moment = time.monotonic()
        if moment > self._next_purge:
            self._counts = {name: count for name, count in self._counts.items() if count[1] > moment}
            self._next_purge = moment + 60
        total, expiry = self._counts.get(key, (0, moment))
        if expiry <= moment:
            total, expiry = 0, moment + seconds
        if amount:
            self._counts[key] = total + amount, expiry
        return total + amount
