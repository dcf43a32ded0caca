"""Every table's event log. The key `(code, version)` decides each race between sockets, clocks, bots and nodes."""

import asyncio
import contextlib
import logging
from collections.abc import Collection, Sequence

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Connection, and_, bindparam, case, delete, insert, literal, select, update

from app.clock import now
from app.store.database import Conflict, Database
from app.store.rows import Change, Entry, Head, ListedSeat, ListedTable, Listing, Log, Origin
from app.store.schema import analyses, events, seats, tables
from app.store.writer import Writer

log = logging.getLogger(__name__)

_CODES_PER_QUERY = 500
_ROSTER = TypeAdapter(list[ListedSeat | None])
# One statement, so that the deadline and the events are read at the same moment.
_SINCE = (
    select(tables.c.game, tables.c.seed, tables.c.deadline, *(events.c[field] for field in Entry._fields))
    .outerjoin_from(tables, events, and_(events.c.code == tables.c.code, events.c.version > bindparam("since")))
    .where(tables.c.code == bindparam("table"))
    .order_by(events.c.version)
)


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = Writer(database)

    def append(self, *changes: Change) -> asyncio.Future[None]:
        """Store all of the changes or none. Raises `Conflict` if a version, or a new table's code, is taken."""
        return self._writer.commit(changes)

    async def read(self, code: str, since: int = 0) -> Log | None:
        """A table's entries after version `since`, or None if there is no such table."""
        rows = await self._database.read(lambda db: db.execute(_SINCE, {"table": code, "since": since}).all())
        if not rows:
            return None
        game, seed, deadline, *_ = rows[0]
        return Log(Origin(game, seed), deadline, [Entry(*row[3:]) for row in rows if row.version is not None])

    async def heads(self, codes: Sequence[str]) -> dict[str, Head]:
        def query(db: Connection) -> dict[str, Head]:
            columns = select(tables.c.code, tables.c.version, tables.c.deadline)
            return {
                code: Head(version, deadline)
                for start in range(0, len(codes), _CODES_PER_QUERY)
                for code, version, deadline in db.execute(
                    columns.where(tables.c.code.in_(codes[start : start + _CODES_PER_QUERY]))
                )
            }

        return await self._database.read(query)

    async def due(self, limit: int) -> Sequence[str]:
        """The tables that have waited longest for a timeout, a bot's move or their deletion."""
        query = select(tables.c.code).where(tables.c.due_at <= now()).order_by(tables.c.due_at).limit(limit)
        return await self._database.read(lambda db: db.scalars(query).all())

    async def make_clocks_whole(self) -> None:
        """Start every running clock again, so that downtime costs nobody a turn."""

        def restart(db: Connection) -> None:
            whole = literal(now(), BigInteger) + tables.c.clock_ms
            # Nodes hold these rows for a moment at most, but in another order: lock as they do.
            running = and_(tables.c.due_at >= 0, tables.c.deadline.is_not(None))
            if db.dialect.name != "sqlite":
                order = tables.c.code.collate("C")
                db.execute(select(tables.c.code).where(running).order_by(order).with_for_update(key_share=True))
            due_at = case((tables.c.due_at == tables.c.deadline, whole), else_=tables.c.due_at)
            db.execute(update(tables).where(running).values(deadline=whole, due_at=due_at))

        await self._database.write(restart)

    async def recover(self) -> bool:
        """If the database has been failing, make up for it, and say so. Raises `Unavailable` while it still fails."""
        if not self._database.interrupted:
            return False
        await self.make_clocks_whole()
        self._database.interrupted = False
        log.info("database available")
        return True

    async def delete(self, code: str, version: int) -> None:
        """Delete a table, unless it has moved past `version`."""
        statement = delete(tables).where(tables.c.code == code, tables.c.version == version)
        await self._database.write(lambda db: db.execute(statement))

    async def tables_of(self, guests: Collection[str], limit: int) -> list[ListedTable]:
        """These guests' tables: open ones, then finished ones, the latest first."""
        query = (
            select(tables)
            .where(tables.c.code.in_(select(seats.c.code).where(seats.c.guest.in_(guests))))
            .order_by(tables.c.status == "finished", tables.c.updated_at.desc())
            .limit(limit)
        )
        return [
            ListedTable(
                row.code,
                row.game,
                Listing(row.status, _ROSTER.validate_json(row.roster)),
                row.deadline,
                row.waiting,
                row.updated_at,
            )
            for row in await self._database.read(lambda db: db.execute(query).all())
        ]

    async def analysis(self, code: str) -> str | None:
        query = select(analyses.c.result).where(analyses.c.code == code)
        result: str | None = await self._database.read(lambda db: db.scalar(query))
        return result

    async def keep_analysis(self, code: str, result: str) -> None:
        with contextlib.suppress(Conflict):  # another node has finished the same analysis
            await self._database.write(lambda db: db.execute(insert(analyses).values(code=code, result=result)))

    async def ping(self) -> None:
        await self._database.read(lambda db: db.scalar(select(tables.c.code).limit(1)))
