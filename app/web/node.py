"""One running server's parts, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from app import metrics
from app.games.registry import GAMES
from app.settings import Settings
from app.store.bus import Bus
from app.store.database import Database
from app.store.devices import Devices
from app.store.log import EventLog
from app.tables.analyst import Analyst
from app.tables.hall import Hall
from app.tables.services import Services
from app.tables.thinking import Thinkers
from app.web.limits import Limits


@dataclass(frozen=True)
class Node:
    settings: Settings
    hall: Hall
    log: EventLog
    devices: Devices
    analyst: Analyst
    limits: Limits


def _bus(settings: Settings, engine: Engine) -> Bus:
    if settings.redis_url:
        from app.store.redis_bus import RedisBus  # its driver is an extra

        return RedisBus(settings.redis_url)
    return Bus(deaf=engine.dialect.name != "sqlite")


@asynccontextmanager
async def running(settings: Settings, engine: Engine) -> AsyncIterator[Node]:
    database = Database(engine)
    services = Services(settings, EventLog(database), _bus(settings, engine), Thinkers(settings.bot_workers))
    hall = Hall(GAMES, services)
    limits = Limits(settings, services.bus)
    metrics.TABLES.set_function(lambda: len(hall.tables))
    metrics.SOCKETS.set_function(lambda: limits.sockets.total())
    metrics.BOT_QUEUE.set_function(lambda: services.thinkers.queued)
    await hall.open()
    try:
        yield Node(settings, hall, services.log, Devices(database), Analyst(services), limits)
    finally:
        await hall.close()
        services.thinkers.stop()
        await asyncio.to_thread(database.close)


async def _this_node(connection: HTTPConnection) -> Node:
    node: Node = connection.state.node
    return node


ThisNode = Annotated[Node, Depends(_this_node)]
