"""The store, on both databases."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.clock import now
from app.store.database import Conflict, Database, connect
from app.store.devices import Devices
from app.store.log import EventLog
from app.store.migration import migrate
from app.store.rows import Change, Entry, Head, ListedSeat, Listing, Origin, Schedule
from app.store.schema import metadata

ORIGIN = Origin("vale", "0" * 64)
NO_CLOCK = Schedule(None, None, None, 0)


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.sqlite3"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(address):
    engine = connect(address)
    migrate(engine)
    opened = Database(engine)
    yield opened
    opened.close()


@pytest.fixture
def log(database):
    return EventLog(database)


def entries(*versions, data="{}"):
    return [Entry(version, 1_798_156_800_000 + version, "noted", data) for version in versions]


def new(code, schedule=NO_CLOCK, status="lobby", guest="ana"):
    return Change(code, entries(1), schedule, Listing(status, [ListedSeat(guest, "Ana", False), None]), ORIGIN)


def test_the_migrations_build_the_schema_and_can_run_again(database):
    migrate(database.engine)
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_entries_come_back_whole_and_in_order(log):
    odd = Entry(2, 2**42, "joined", '{"name": "Zé 🎲 ? %s \'"}', actor=4, receipt=-(2**63))
    await log.append(new("AAAAAA"))
    await log.append(Change("AAAAAA", [odd, *entries(3)], Schedule(2**42, 60_000, 2**42, 1)))
    assert await log.read("AAAAAA") == (ORIGIN, 2**42, [*entries(1), odd, *entries(3)])
    assert (await log.read("AAAAAA", since=2)).entries == entries(3)
    assert (await log.read("AAAAAA", since=3)).entries == []
    assert await log.read("BBBBBB") is None
    assert await log.heads(["AAAAAA", "BBBBBB"]) == {"AAAAAA": Head(3, 2**42)}


async def test_of_two_nodes_that_write_one_version_exactly_one_wins(log, address):
    await log.append(new("AAAAAA"))
    other = Database(connect(address))
    logs = {"first": log, "second": EventLog(other)}
    for version in range(2, 22):
        writes = [each.append(Change("AAAAAA", entries(version, data=name), NO_CLOCK)) for name, each in logs.items()]
        outcomes = dict(zip(logs, await asyncio.gather(*writes, return_exceptions=True), strict=True))
        [stored] = (await log.read("AAAAAA", since=version - 1)).entries
        assert outcomes.pop(stored.data) is None
        assert [type(outcome) for outcome in outcomes.values()] == [Conflict]
    other.close()


async def test_a_lost_race_stores_nothing_of_its_own_and_spoils_nothing_in_its_batch(log):
    codes = [letter * 6 for letter in "ABCDE"]
    await asyncio.gather(*(log.append(new(code)) for code in codes))
    writes = [log.append(Change(code, entries(2), NO_CLOCK)) for code in codes[1:]]
    loser = log.append(Change("AAAAAA", entries(2, 1), NO_CLOCK), new("ZZZZZZ"))
    *others, lost = await asyncio.gather(*writes, loser, return_exceptions=True)
    assert (others, type(lost)) == ([None] * 4, Conflict)
    assert [head.version for _, head in sorted((await log.heads([*codes, "ZZZZZZ"])).items())] == [1, 2, 2, 2, 2]


async def test_a_code_is_given_once(log):
    await log.append(new("AAAAAA"))
    with pytest.raises(Conflict):
        await log.append(new("AAAAAA", guest="bia"))
    assert await log.tables_of(["bia"], 10) == []


async def test_due_tables_come_oldest_first_and_downtime_makes_their_clocks_whole(log):
    past, day = now() - 5000, 86_400_000
    await log.append(
        new("AAAAAA", Schedule(past, day, past, 1)),
        new("BOTBOT", Schedule(past, 60_000, past - 1, 2)),
        new("LATER2", Schedule(None, None, past + day, 0)),
    )
    assert await log.due(10) == ["BOTBOT", "AAAAAA"]
    before = now()
    await log.make_clocks_whole()
    assert await log.due(10) == ["BOTBOT"]  # a bot still owes its move
    heads = await log.heads(["AAAAAA", "LATER2"])
    assert before + day <= heads["AAAAAA"].deadline <= now() + day
    assert heads["LATER2"].deadline is None


async def test_a_table_is_deleted_only_at_the_version_that_was_judged(log):
    await log.append(new("AAAAAA"))
    await log.append(Change("AAAAAA", entries(2), NO_CLOCK))
    await log.delete("AAAAAA", version=1)
    assert await log.read("AAAAAA")
    await log.delete("AAAAAA", version=2)
    assert await log.tables_of(["ana"], 10) == []
    await log.append(new("AAAAAA"))  # its events went with it


async def test_a_guests_open_tables_are_listed_before_finished_ones(log):
    await log.append(new("AAAAAA", status="finished"), new("BBBBBB", status="playing"), new("CCCCCC", guest="bia"))
    listed = await log.tables_of(["ana", "caio"], 10)
    assert [(table.code, table.listing.status) for table in listed] == [("BBBBBB", "playing"), ("AAAAAA", "finished")]
    assert listed[0].listing.seats == [ListedSeat("ana", "Ana", False), None]


async def test_the_first_analysis_is_kept(log):
    await log.append(new("AAAAAA"))
    assert await log.analysis("AAAAAA") is None
    await log.keep_analysis("AAAAAA", "[1]")
    await log.keep_analysis("AAAAAA", "[2]")
    assert await log.analysis("AAAAAA") == "[1]"


async def test_a_transfer_works_once_and_only_in_time(database):
    devices = Devices(database)
    await devices.offer("fresh", ["phone"], now() + 600_000)
    await devices.offer("stale", ["phone"], now() - 1)
    claims = [("stale", "tablet"), ("fresh", "laptop"), ("fresh", "tablet")]
    assert [await devices.claim(*claim) for claim in claims] == [False, True, False]
    assert await devices.guests_of("laptop") == ["phone", "laptop"]
    assert await devices.guests_of("tablet") == ["tablet"]
