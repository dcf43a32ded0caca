"""The server runs the garbage collector itself, so nothing may wait for a pass that never comes."""

import gc
import sys
import weakref

import pytest

from app.games.registry import GAMES
from app.memory import Collector
from app.settings import Settings
from app.store.opening import open_and_migrate
from app.tables.decisions.creation import Entrant, TableSpec
from app.web.node import running


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def unfreeze():
    yield
    gc.unfreeze()


async def test_new_garbage_goes_at_once_and_old_garbage_when_memory_has_doubled_for_no_table():
    tables = []
    with Collector(tables) as collector:
        kept = Cycle()
        old, young = weakref.ref(kept), weakref.ref(Cycle())
        await collector.collect_young()
        assert young() is None

        del kept
        await collector.collect_young()
        await collector.collect_old()
        assert old()
        growth = [object() for _ in range(sys.getallocatedblocks() + 10_000)]
        tables += range(len(growth) // 2000)
        await collector.collect_old()
        assert old()
        tables.clear()
        await collector.collect_old()
        assert old() is None
        del growth
    assert gc.isenabled()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
async def test_a_dropped_table_is_freed_without_the_collector(tmp_path, game):
    settings = Settings(data_dir=tmp_path, idle_seconds=1)
    async with running(settings, open_and_migrate(settings)) as node:
        entrants = {0: Entrant("ana", "Ana"), 1: Entrant("bia", "Bia")}
        table = await node.tables.create(TableSpec(game, game.default_options, entrants, source="queue"))
        async with table.known() as state:
            parts = [weakref.ref(part) for part in (table, state, state.match)]
        table.used_at -= 2
        del table, state
        node.tables.drop_idle()
        assert [part() for part in parts] == [None] * 3
