"""Group commit: the changes that arrive while the disk is busy share the next transaction, and its one sync."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, insert, update

from app.store.database import Conflict, Database
from app.store.rows import Change, Listing
from app.store.schema import seats, tables

# Every move runs these two, so they go to the driver as they are: building their parameters cost more than the write.
_APPEND = "INSERT INTO events (code, version, at, kind, data, actor, receipt) VALUES (?, ?, ?, ?, ?, ?, ?)"
_ADVANCE = "UPDATE tables SET version=?, updated_at=?, deadline=?, clock_ms=?, due_at=?, waiting=? WHERE code=?"
_GATHERING_SECONDS = 0.004
"""When tables are contending, a pause that nobody feels fills the next batch. A lone table never waits."""


class _Request(NamedTuple):
    changes: Sequence[Change]
    done: asyncio.Future[None]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Request] = []
        self._flushing: asyncio.Task[None] | None = None

    def commit(self, changes: Sequence[Change]) -> asyncio.Future[None]:
        """Store all of the changes or none. The future fails with `Conflict` or `Unavailable`."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Request(changes, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if len(batch) > 1 or self._waiting:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._flushing = None

    async def _commit(self, batch: list[_Request]) -> None:
        failure = None
        try:
            await self._database.write(partial(_write, [change for request in batch for change in request.changes]))
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(batch) > 1:
            # One table's lost race must not fail the others: halve the batch until the loser stands alone.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
            return
        for request in batch:
            if request.done.cancelled():
                continue
            if failure:
                request.done.set_exception(failure)
            else:
                request.done.set_result(None)


def _write(changes: list[Change], connection: Connection) -> None:
    # Every node locks rows in the order of their codes, so that two batches cannot deadlock.
    changes.sort(key=lambda change: change.code)
    for change in changes:
        if change.origin:
            blank = {"version": 0, "updated_at": 0, "waiting": 0, "status": "", "roster": ""}
            connection.execute(insert(tables), {"code": change.code, **change.origin._asdict(), **blank})
    _run(_APPEND, [(change.code, *entry) for change in changes for entry in change.entries], connection)
    _run(_ADVANCE, [(c.entries[-1].version, c.entries[-1].at, *c.schedule, c.code) for c in changes], connection)
    for change in changes:
        if change.listing:
            _list(change.code, change.listing, connection)


def _run(sql: str, rows: list[tuple[object, ...]], connection: Connection) -> None:
    connection.exec_driver_sql(sql if connection.dialect.paramstyle == "qmark" else sql.replace("?", "%s"), rows)


def _list(code: str, listing: Listing, connection: Connection) -> None:
    roster = to_json(listing.seats).decode()
    connection.execute(update(tables).where(tables.c.code == code).values(status=listing.status, roster=roster))
    connection.execute(delete(seats).where(seats.c.code == code))
    if rows := [{"code": code, "guest": seat.guest} for seat in listing.seats if seat and seat.guest]:
        connection.execute(insert(seats), rows)
