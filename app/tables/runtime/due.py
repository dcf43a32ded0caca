"""What a table does unasked when its time comes: a timeout, a bot's move, or its expiry.

Every node that holds a table may do this, twice or too early. That is harmless, because the log decides.
"""

import asyncio
from collections.abc import Iterator

from app.clock import now
from app.games.interface import Event
from app.tables.decisions import absence
from app.tables.model.events import Ended
from app.tables.model.state import TableState
from app.tables.runtime import journal, visits
from app.tables.runtime.table import Table


async def attend(table: Table, version: int) -> None:
    """Do what is due, unless the table has moved past `version`."""
    services = table.services
    await services.deadlines.recover()
    await visits.recount(table)
    async with table.latest() as state:
        if state.version != version:
            return
        due_at, in_lobby, match = journal.due_at(state, services.settings), state.status == "lobby", state.match
        jobs = services.bots.jobs(match, state.bot_to_move) if match and state.bot_to_move else None
    if jobs:
        thought, _ = await asyncio.gather(services.bots.think(jobs), asyncio.sleep(services.settings.bot_pause))
        await table.act(lambda state, _: _bot_moves(table, state, version, thought))
    elif due_at is not None and due_at > now():
        await services.deadlines.postpone(table.code, version, due_at)
    elif in_lobby:
        await delete(table, version)
    else:
        await table.act(lambda state, _: _time_is_up(table, state, version))


async def delete(table: Table, version: int) -> None:
    await table.services.log.delete(table.code, version)
    table.services.bus.publish_everywhere("table_changed", table.code)


def _bot_moves(table: Table, state: TableState, version: int, thought: object) -> Iterator[Event]:
    if state.version == version and state.match:
        yield from state.match.bot_plays(thought)
        yield from absence.sleep_if_deserted(state, table.audience.attendance.presence)


def _time_is_up(table: Table, state: TableState, version: int) -> Iterator[Event]:
    # The process may have been stopped since `attend` began, in which case the deadline is about to be extended.
    if state.version != version or table.services.deadlines.outage:
        return
    if state.asleep:
        yield Ended(reason="cancelled")
    elif state.clock.deadline is not None and now() >= state.clock.deadline:
        yield from absence.time_out(state, table.audience.attendance.presence, table.drafts)
