"""Messages between nodes. They only make things quicker: whatever they say can also be found in the database."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal

Topic = Literal["table_changed", "poll", "visitors", "broadcast", "draft", "devices_changed"]


class Bus:
    """The bus of a node that has no way to reach others. `RedisBus` delivers what this one drops."""

    def __init__(self, *, reliable: bool = True) -> None:
        self.reliable = reliable
        """False while other nodes may be writing without this one being told, so that it must poll the database."""
        self._handlers: dict[str, list[Callable[..., object]]] = defaultdict(list)

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    def subscribe(self, topic: Topic, handler: Callable[..., object]) -> None:
        self._handlers[topic].append(handler)

    def publish(self, topic: Topic, *arguments: object) -> None:
        """Have the other nodes call their handlers with these arguments, which must be JSON. It never waits."""

    def deliver(self, topic: str, *arguments: object) -> None:
        """Call this node's own handlers."""
        for handler in self._handlers[topic]:
            handler(*arguments)

    def publish_everywhere(self, topic: Topic, *arguments: object) -> None:
        self.deliver(topic, *arguments)
        self.publish(topic, *arguments)
