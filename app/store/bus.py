"""What nodes tell each other beside the log. Nothing here is needed for a game to go on."""

import time
from collections.abc import Sequence
from typing import Protocol

Visitors = Sequence[Sequence[str]]
"""One item for each socket on a table: the guests that it plays as."""


class Listener(Protocol):
    def on_change(self, code: str) -> None:
        """Another node added to a table's log."""

    def on_visitors(self, code: str | None) -> None:
        """Sockets came or went on another node, at this table or, with None, at any."""

    def on_reaction(self, code: str, seat: int, reaction: str) -> None: ...


class Bus:
    """The bus of a node that is alone: there is nobody to tell, and counts are its own."""

    def __init__(self, *, deaf: bool = False) -> None:
        self.deaf = deaf
        """Whether other nodes may be writing unheard, so that the log must be polled often."""
        self._counts: dict[str, tuple[int, float]] = {}
        self._next_purge = 0.0

    async def open(self, listener: Listener) -> None: ...

    async def close(self) -> None: ...

    def tell_change(self, code: str) -> None: ...

    def tell_visitors(self, code: str, visitors: Visitors) -> None: ...

    def tell_reaction(self, code: str, seat: int, reaction: str) -> None: ...

    async def visitors_elsewhere(self, code: str) -> Visitors | None:
        """The sockets that a table has on other nodes, or None if that can't be known."""
        return ()

    async def count(self, key: str, seconds: int, add: int = 1) -> int:
        """Add to a count that is forgotten `seconds` after it began, and return it."""
        moment = time.monotonic()
        if moment > self._next_purge:
            self._counts = {name: count for name, count in self._counts.items() if count[1] > moment}
            self._next_purge = moment + 60
        total, expiry = self._counts.get(key, (0, moment))
        if expiry <= moment:
            total, expiry = 0, moment + seconds
        if add:
            self._counts[key] = total + add, expiry
        return total + add
