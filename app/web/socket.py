"""A table's socket: commands in, and an answer to each."""

import asyncio
import json
import logging
import time
from collections.abc import Sequence
from functools import cache

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from app import metrics
from app.games.interface import Command, Json
from app.refusal import Refusal
from app.tables.audience import Watcher
from app.tables.commands import TABLE_COMMANDS, Ping, React
from app.tables.table import Table
from app.web.errors import bad_field
from app.web.finding import find_table
from app.web.guests import guests_of
from app.web.language import language_of
from app.web.limits import TokenBucket, address_of
from app.web.node import Node
from app.web.outbox import Outbox

router = APIRouter()
log = logging.getLogger(__name__)

_NORMAL, _GONE, _OVER_A_LIMIT = 1000, 4404, 4429
_CLOSE_CODES = {"table_not_found": _GONE, "try_again": 1013}
_FLOOD_BURSTS = 10
"""A socket that is refused this many bursts' worth of messages more than it is served is closed."""


@router.websocket("/ws/{code}")
async def table_socket(socket: WebSocket, code: str) -> None:
    node: Node = socket.state.node
    await socket.accept()
    line = _Line(socket, node)
    try:
        with node.limits.socket(address := address_of(socket)):
            guests = await guests_of(socket, node)
            await line.serve(await find_table(code, guests, address, node), guests)
    except Refusal as refusal:
        line.hang_up(refusal)
    await line.outbox.close()


@cache
def _command_types(of_game: tuple[type[Command], ...]) -> dict[str, type[Command]]:
    return {command.kind: command for command in (*of_game, *TABLE_COMMANDS)}


class _Line:
    def __init__(self, socket: WebSocket, node: Node) -> None:
        settings = node.settings
        self.outbox = Outbox(socket, settings.outbox_messages)
        self._socket = socket
        self._node = node
        self._language = language_of(socket)
        self._bucket = TokenBucket(settings.messages_per_second, settings.message_burst)
        self._excess = 0

    async def serve(self, table: Table, guests: Sequence[str]) -> None:
        watcher = Watcher(guests, self.outbox.send, lambda: self.hang_up(Refusal("table_not_found")))
        try:
            await table.watch(watcher)
            reading = asyncio.create_task(self._read(table, guests))
            try:
                await self.outbox.ended
            finally:
                reading.cancel()
        finally:
            table.unwatch(watcher)

    def hang_up(self, refusal: Refusal) -> None:
        self._refuse(None, refusal)
        self.outbox.end(_CLOSE_CODES.get(refusal.code, _OVER_A_LIMIT))

    async def _read(self, table: Table, guests: Sequence[str]) -> None:
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                version = table.head.version
                await self._answer(message.get("text") or message.get("bytes") or "", table, guests)
                # Without a commit nothing has waited, and buffered messages would starve every other socket.
                if table.head.version == version:
                    await asyncio.sleep(0)
        finally:
            self.outbox.end(_NORMAL)

    async def _answer(self, data: str | bytes, table: Table, guests: Sequence[str]) -> None:
        fields = _parse(data)
        command_id = fields["id"] if isinstance(fields.get("id"), str) else None
        try:
            self._admit(data)
            if command_id is None:
                raise Refusal("bad_field", field="id") if fields else Refusal("malformed")
            version = await self._obey(_command(fields, table), command_id, table, guests)
            self.outbox.send(f'{{"type":"ack","id":{json.dumps(command_id)},"version":{version}}}')
        except Refusal as refusal:
            self._refuse(command_id, refusal)
        except Exception:
            log.exception("a command failed", extra={"table": table.code})
            self._refuse(command_id, Refusal("internal"))

    def _admit(self, data: str | bytes) -> None:
        settings = self._node.settings
        if settings.rate_limits and not self._bucket.take():
            self._excess += 1
            if self._excess > _FLOOD_BURSTS * settings.message_burst:
                self.hang_up(Refusal("too_fast"))
            raise Refusal("too_fast")
        self._excess = max(0, self._excess - 1)
        if len(data.encode() if isinstance(data, str) else data) > settings.message_bytes:
            raise Refusal("too_large", limit=settings.message_bytes // 1024)

    async def _obey(self, command: Command, command_id: str, table: Table, guests: Sequence[str]) -> int:
        match command:
            case Ping():
                return table.head.version
            case React(reaction=reaction):
                if (seat := table.seat_of(guests)) is None:
                    raise Refusal("not_seated")
                most = self._node.settings.reactions_per_ten_seconds
                await self._node.limits.spend("reactions", f"{table.code}:{seat}", most, seconds=10)
                self._node.hall.react(table.code, seat, reaction)
                return table.head.version
        started = time.perf_counter()
        version = await table.obey(command, command_id, guests)
        metrics.MOVE_SECONDS.observe(time.perf_counter() - started)
        return version

    def _refuse(self, command_id: str | None, refusal: Refusal) -> None:
        self.outbox.send(json.dumps({"type": "error", "id": command_id, **refusal.explain(self._language)}))


def _parse(data: str | bytes) -> Json:
    """The message's keys, or none if it is not a JSON object."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _command(fields: Json, table: Table) -> Command:
    kind = fields.get("type")
    command = _command_types(tuple(table.game.commands)).get(kind) if isinstance(kind, str) else None
    if not command:
        raise Refusal("unknown_command")
    try:
        return command.model_validate(fields)
    except ValidationError as error:
        raise bad_field(error.errors()[0]["loc"]) from None
