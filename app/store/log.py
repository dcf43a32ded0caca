"""Every table's event log. The key `(code, version)` decides each race between sockets, clocks, bots and nodes."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Connection, and_, bindparam, delete, select, update

from app.store.database import Database
from app.store.rows import Change, Entry, Head, Log, Origin, source_of
from app.store.schema import events, tables
from app.store.writer import Writer

_ORIGIN = [tables.c[field] for field in Origin._fields]
_HEAD = [tables.c[field] for field in Head._fields]
_HEADS = select(tables.c.code, *_HEAD).where(tables.c.code.in_(bindparam("codes", expanding=True)))
_ENTRY = [events.c[field].label(f"entry_{field}") for field in Entry._fields]
# One statement, so that the deadline and the events are read at the same moment.
_SINCE = (
    select(*_ORIGIN, *_HEAD, tables.c.host_seen_at, *_ENTRY)
    .outerjoin_from(tables, events, and_(events.c.code == tables.c.code, events.c.version > bindparam("since")))
    .where(tables.c.code == bindparam("table"))
    .order_by(events.c.version)
)


def read_log(db: Connection, code: str, since: int = 0) -> Log | None:
    """A table's entries after version `since`, or None if there is no such table."""
    rows = db.execute(_SINCE, {"table": code, "since": since}).all()
    if not rows:
        return None
    first = rows[0]
    return Log(
        Origin(first.game, first.seed, source_of(first.source), first.group_id),
        Head(first.version, first.deadline, first.revision),
        first.host_seen_at,
        [] if first.entry_version is None else [Entry(*row[-len(_ENTRY) :]) for row in rows],
    )


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = Writer(database)

    def append(self, *changes: Change) -> asyncio.Future[None]:
        """Store all of the changes or none. Raises `Conflict` if a version, or a new table's code, is taken."""
        return self._writer.commit(changes)

    async def read(self, code: str, since: int = 0) -> Log | None:
        return await self._database.read(read_log, code, since)

    async def heads(self, codes: Sequence[str]) -> dict[str, Head]:
        """Of those tables that exist. One query asks for all, so give it a few hundred at most."""
        rows = await self._database.read(lambda db: db.execute(_HEADS, {"codes": codes}).all())
        return {code: Head(*head) for code, *head in rows}

    async def delete(self, code: str, version: int) -> None:
        """Delete a table, unless it has moved past `version`."""
        statement = delete(tables).where(tables.c.code == code, tables.c.version == version)
        await self._database.write(lambda db: db.execute(statement))

    async def note_host_seen(self, code: str, moment: int) -> None:
        statement = update(tables).where(tables.c.code == code).values(host_seen_at=moment)
        await self._database.write(lambda db: db.execute(statement))

    async def ping(self) -> None:
        await self._database.read(lambda db: db.scalar(select(tables.c.code).limit(1)))
