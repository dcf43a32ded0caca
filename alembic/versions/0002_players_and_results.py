"""Players and their devices replace lists of cookie hashes, and rows of seats and results replace the JSON roster."""

import json
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_TABLES_AT_A_TIME = 2000


def upgrade() -> None:
    aliases = _query("SELECT device, guests FROM aliases")
    transfers = _query("SELECT token, guests, expires_at FROM transfers")
    for name in ("aliases", "transfers", "seats"):
        op.drop_table(name)
    _extend_tables()
    _create_indexes_of_the_log()
    _create_players()
    _unpack_rosters()
    _make_players([[device, *guests.split()] for device, guests in aliases], transfers)
    # Plain SQL, because Alembic's way on SQLite copies the table, and dropping the original would delete every event.
    op.execute("ALTER TABLE tables DROP COLUMN roster")


def _query(sql: str, **values: object) -> Sequence[Any]:
    return op.get_bind().execute(sa.text(sql), values).all()


def _insert(table: str, rows: Iterable[dict[str, object]]) -> None:
    if listed := list(rows):
        op.get_bind().execute(sa.table(table, *map(sa.column, listed[0])).insert(), listed)


def _code(**options: Any) -> sa.Column[str]:
    return sa.Column(
        "code", sa.String(6), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True, **options
    )


def _player() -> sa.Column[str]:
    return sa.Column(
        "player", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    )


def _extend_tables() -> None:
    op.add_column("tables", sa.Column("source", sa.String(8), nullable=False, server_default="host"))
    op.add_column("tables", sa.Column("group_id", sa.String(32)))
    op.add_column("tables", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("host_seen_at", sa.BigInteger))
    op.create_index("ix_tables_group", "tables", ["group_id", "status"])
    op.create_index("ix_tables_listed", "tables", ["listed"])
    op.add_column("events", sa.Column("clock_left", sa.BigInteger))
    # A sleeping table had no due time. The server looks at each one now and stores the right time.
    op.execute("UPDATE tables SET due_at = updated_at WHERE status = 'playing' AND due_at IS NULL")


def _create_indexes_of_the_log() -> None:
    op.create_table(
        "seats",
        _code(),
        sa.Column("seat", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(32)),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("level", sa.String(16)),
        sa.Column("points", sa.Integer),
        sa.Column("place", sa.SmallInteger),
        sa.Column("breakdown", sa.Text),
        sa.Column("ended_at", sa.BigInteger),
        sa.Index("ix_seats_key", "key", "ended_at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mentions", sa.Column("key", sa.String(32), primary_key=True), _code(index=True), sqlite_with_rowid=False
    )
    op.create_table(
        "results",
        _code(),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("reason", sa.String(16), nullable=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("group_id", sa.String(32)),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Index("ix_results_group", "group_id", "ended_at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "outbox",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table("heartbeat", sa.Column("at", sa.BigInteger, nullable=False))
    # With no heartbeat on record, each table's outage counts from its own last event.
    _insert("heartbeat", [{"at": 0}])


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table("player_keys", sa.Column("key", sa.String(32), primary_key=True), _player())
    op.create_table(
        "devices",
        sa.Column("cookie_hash", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), nullable=False, unique=True),
        _player(),
        sa.Column("label", sa.String(64)),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "device_changes",
        sa.Column("id", _SERIAL, primary_key=True),
        sa.Column("hash_prefix", sa.String(8), nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "transfers",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column(
            "cookie_hash", sa.String(32), sa.ForeignKey("devices.cookie_hash", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    )


def _unpack_rosters() -> None:
    page = "SELECT code, game, status, updated_at, roster FROM tables WHERE code > :after ORDER BY code LIMIT :most"
    joins = "SELECT code, data FROM events WHERE kind = 'joined' AND code > :after AND code <= :last"
    after = ""
    while batch := _query(page, after=after, most=_TABLES_AT_A_TIME):
        finished = [table for table in batch if table.status == "finished"]
        _insert("seats", (row for table in batch for row in _seat_rows(table)))
        common = {"reason": "completed", "rated": False}
        _insert("results", ({"code": t.code, "game": t.game, "ended_at": t.updated_at, **common} for t in finished))
        _insert("outbox", ({"kind": "table_finished", "data": json.dumps({"code": t.code})} for t in finished))
        named = {(json.loads(data)["guest"], code) for code, data in _query(joins, after=after, last=batch[-1].code)}
        _insert("mentions", ({"key": key, "code": code} for key, code in named))
        after = batch[-1].code


def _seat_rows(table: Any) -> Iterable[dict[str, object]]:
    for number, listed in enumerate(json.loads(table.roster)):
        seat = listed or {}
        yield {
            "code": table.code,
            "seat": number,
            "key": seat.get("guest"),
            "name": seat.get("name"),
            "bot": seat.get("bot", False),
            "points": seat.get("points"),
            "place": seat.get("place"),
            "ended_at": table.updated_at if table.status == "finished" else None,
        }


def _make_players(links: list[list[str]], transfers: Sequence[Any]) -> None:
    """Every cookie hash becomes a device and a key. Those that any chain of transfers joined share a player."""
    moment = time.time_ns() // 1_000_000
    seated = (
        "SELECT key, name, updated_at FROM seats JOIN tables USING (code) WHERE key IS NOT NULL ORDER BY updated_at"
    )
    last_seen = {key: (at, name) for key, name, at in _query(seated)}
    alone = [[key] for (key,) in _query("SELECT DISTINCT key FROM mentions")]
    circles = {
        secrets.token_hex(8): keys for keys in _connected([*links, *alone, *(t.guests.split() for t in transfers)])
    }

    def name_of(keys: set[str]) -> str | None:
        name: str | None = max((last_seen[key] for key in keys if key in last_seen), default=(0, None))[1]
        return name

    owners = [(key, player) for player, keys in circles.items() for key in keys]
    _insert(
        "players", ({"id": player, "name": name_of(keys), "created_at": moment} for player, keys in circles.items())
    )
    _insert("player_keys", ({"key": key, "player": player} for key, player in owners))
    _insert(
        "devices",
        (
            {
                "cookie_hash": key,
                "id": secrets.token_hex(8),
                "player": player,
                "seen_at": last_seen.get(key, [moment])[0],
            }
            for key, player in owners
        ),
    )
    _insert(
        "transfers",
        ({"token": t.token, "cookie_hash": t.guests.split()[-1], "expires_at": t.expires_at} for t in transfers),
    )


def _connected(lists: Iterable[list[str]]) -> Iterable[set[str]]:
    """The connected components of a graph in which the items of each list are joined."""
    neighbours: dict[str, set[str]] = defaultdict(set)
    for first, *others in lists:
        neighbours[first].update(others)
        for other in others:
            neighbours[other].add(first)
    while neighbours:
        component, frontier = set(), [next(iter(neighbours))]
        while frontier:
            component.add(key := frontier.pop())
            frontier += neighbours.pop(key, ())
        yield component
