"""Group commit: the changes that arrive while the disk is busy share the next transaction, and its one sync."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, delete, insert, update

from app.store.database import Conflict, Database
from app.store.rows import Change, Listing
from app.store.schema import events, seats, tables

_APPEND = insert(events)
_UPDATE = update(tables).where(tables.c.code == bindparam("table"))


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
        if change.origin and change.listing:
            row = {"code": change.code, **change.origin._asdict(), **_head(change), **_listed(change.listing)}
            connection.execute(insert(tables), row)
    connection.execute(_APPEND, [{"code": c.code, **entry._asdict()} for c in changes for entry in c.entries])
    connection.execute(_UPDATE, [{"table": change.code, **_head(change)} for change in changes])
    for change in changes:
        if change.listing:
            _list(change.code, change.listing, connection)


def _head(change: Change) -> dict[str, object]:
    last = change.entries[-1]
    return {"version": last.version, "updated_at": last.at, **change.schedule._asdict()}


def _listed(listing: Listing) -> dict[str, object]:
    return {"status": listing.status, "roster": to_json(listing.seats).decode()}


def _list(code: str, listing: Listing, connection: Connection) -> None:
    connection.execute(_UPDATE, {"table": code, **_listed(listing)})
    connection.execute(delete(seats).where(seats.c.code == code))
    if rows := [{"code": code, "guest": seat.guest} for seat in listing.seats if seat and seat.guest]:
        connection.execute(insert(seats), rows)
