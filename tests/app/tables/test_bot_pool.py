import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from app.tables.bots.pool import BotPool, Jobs
from engines.vale import analysis
from tests.harness.client import play_vale
from tests.harness.server import wait_until

DEEP, QUICK, LAST_RESORT = (partial(str, name) for name in ("deep", "quick", "last resort"))
CRASH = partial(os._exit, 1)


@pytest.fixture
async def pool():
    pools = BotPool(deep_workers=1)
    yield pools
    pools.stop()


async def test_bots_think_in_other_processes_and_analysis_below_them(pool):
    niceness = partial(os.nice, 0)
    assert await pool.think(Jobs(os.getpid, QUICK, LAST_RESORT)) != os.getpid()
    assert await pool.background.run(niceness) == 19
    assert await pool.think(Jobs(niceness, QUICK, LAST_RESORT)) == min(19, os.nice(0) + 10)


async def test_a_busy_pool_gives_a_cheaper_move_and_holds_up_no_quick_bot(pool):
    hog = asyncio.create_task(pool.think(Jobs(partial(time.sleep, 600), QUICK, LAST_RESORT)))
    await asyncio.sleep(0)
    assert await pool.think(Jobs(None, QUICK, LAST_RESORT)) == "quick"
    assert await pool.think(Jobs(DEEP, QUICK, LAST_RESORT)) == "quick"
    hog.cancel()


async def test_a_broken_pool_gives_a_cheaper_move_and_mends(pool):
    assert await pool.think(Jobs(CRASH, QUICK, LAST_RESORT)) == "quick"
    assert await pool.think(Jobs(CRASH, CRASH, LAST_RESORT)) == "last resort"
    assert await pool.think(Jobs(DEEP, QUICK, LAST_RESORT)) == "deep"


def test_a_game_goes_on_when_its_bots_workers_are_killed(start_server, seated):
    server = start_server()
    server.expects_tracebacks = True
    _, _, lines = seated(1, seats=4, server=server, bot_levels=["medium", "easy", "medium", "hard"])
    play_vale(lines, turns=4)
    workers = [child for child in psutil.Process(server.pid).children() if "spawn_main" in " ".join(child.cmdline())]
    assert len(workers) == 2
    for worker in workers:
        worker.kill()
    play_vale(lines, turns=12)
    assert [turn["by"] for turn in lines[0].state["turns"]] == ["player", "bot", "bot", "bot"] * 3


def test_analysis_comes_only_after_the_game_and_is_kept(start_server, seated):
    server = start_server()
    code, (ana, _), lines = seated(2, server=server)
    path = f"/api/tables/{code}/analysis"
    assert ana.http.get(path).json()["error"]["code"] == "not_finished"
    play_vale(lines)
    assert ana.http.get(path).status_code == 202
    turns = wait_until(lambda: ana.http.get(path).json().get("turns"), seconds=500)
    assert [turn["seat"] for turn in turns] == [turn["seat"] for turn in lines[0].state["turns"]]
    assert turns[-1]["projected"] == lines[0].state["scores"]
    assert max(turns, key=lambda turn: turn["cost"])["better"]

    server.kill()
    server.start()
    assert ana.http.get(path).json() == {"version": analysis.version(), "turns": turns}
