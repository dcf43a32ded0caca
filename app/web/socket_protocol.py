"""Uvicorn's WebSocket protocol, with a way to write messages that needs no task and one system call for them all."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

WRITE_NOW = "valeforja.write_now"
"""The name of an ASGI extension, whose `write` is a `WriteNow`."""
WriteNow = Callable[[Iterable[str]], bool]
"""Writes these text messages, unless the socket is congested or closing. Returns whether it did."""


class DirectProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if scope := cast("dict[str, Any] | None", getattr(self, "scope", None)):  # a refused handshake has none
            scope["extensions"][WRITE_NOW] = {"write": self._write_now}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The scope and this object refer to each other, and would otherwise wait for the garbage collector.
        getattr(self, "scope", {}).get("extensions", {}).pop(WRITE_NOW, None)

    def _write_now(self, texts: Iterable[str]) -> bool:
        if self.conn.state is not State.OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        for text in texts:
            self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
