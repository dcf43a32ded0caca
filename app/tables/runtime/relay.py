"""Handing the outbox's facts to their readers."""

import asyncio
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, delete, select

from app.store.database import Database
from app.store.rows import OutboxEntry
from app.store.schema import outbox
from app.store.sql import lock
from app.tables.model.facts import Fact, read_fact

Reader = Callable[[Connection, Fact], None]
"""It may only write to the database, so that its work and the fact's removal are committed together, or not at all."""

_BATCH = 50


class OutboxRelay:
    """Any node may relay any fact. One does so at a time, so readers see facts in the order that they were stored."""

    def __init__(self, database: Database, readers: Sequence[Reader]) -> None:
        self._database = database
        self._readers = readers
        self._wanted = asyncio.Event()

    def wake(self) -> None:
        self._wanted.set()

    async def run_when_woken(self) -> None:
        await self._wanted.wait()
        self._wanted.clear()
        if await self.relay() == _BATCH:
            self.wake()

    async def relay(self) -> int:
        """Relay one batch, and return its size. A page that shows totals calls this first, to include the last game."""
        if not await self._database.read(lambda db: db.scalar(select(outbox.c.id).limit(1))):
            return 0
        return await self._database.write(relay_batch, self._readers)


def relay_batch(db: Connection, readers: Sequence[Reader]) -> int:
    # Linking and deleting players take this lock too, so a reader never credits a player who is being merged away.
    lock(db, "players")
    rows = db.execute(select(outbox).order_by(outbox.c.id).limit(_BATCH)).all()
    for row in rows:
        fact = read_fact(OutboxEntry(row.kind, row.data))
        for reader in readers:
            reader(db, fact)
    db.execute(delete(outbox).where(outbox.c.id.in_([row.id for row in rows])))
    return len(rows)
