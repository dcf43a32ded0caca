"""The SQL tables. `events` is the source of truth for a game; `seats`, `results` and most of `tables` index it."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    SmallInteger,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

# SQLite numbers rows by itself only in a column that is declared INTEGER.
SERIAL = BigInteger().with_variant(Integer, "sqlite")


def table_code(**options: Any) -> Column[str]:
    return Column("code", String(6), ForeignKey("tables.code", ondelete="CASCADE"), **options)


def player_id(name: str = "player", **options: Any) -> Column[str]:
    return Column(name, String(32), ForeignKey("players.id", ondelete="CASCADE"), **options)


tables = Table(
    "tables",
    metadata,
    Column("code", String(6), primary_key=True),
    Column("game", String(16), nullable=False),
    Column("seed", String(64), nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("deadline", BigInteger),
    Column("clock_ms", Integer),
    Column("due_at", BigInteger, index=True),
    Column("waiting", SmallInteger, nullable=False),
    Column("status", String(16), nullable=False),
    Column("source", String(8), nullable=False, server_default="host"),
    Column("group_id", String(32)),
    Column("listed", Boolean, nullable=False, server_default=false(), index=True),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("host_seen_at", BigInteger),
    Index("ix_tables_group", "group_id", "status"),
    sqlite_with_rowid=False,
)

events = Table(
    "events",
    metadata,
    table_code(primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
    Column("actor", SmallInteger),
    Column("receipt", BigInteger),
    Column("clock_left", BigInteger),
    sqlite_with_rowid=False,
)

# Each table's seats as they are now. An empty seat has no name, and a bot's own seat has no key.
seats = Table(
    "seats",
    metadata,
    table_code(primary_key=True),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("key", String(32)),
    Column("name", Text),
    Column("bot", Boolean, nullable=False),
    Column("level", String(16)),
    Column("points", Integer),
    Column("place", SmallInteger),
    Column("breakdown", Text),
    Column("ended_at", BigInteger),
    Index("ix_seats_key", "key", "ended_at"),
    sqlite_with_rowid=False,
)

# Every key that a table's log names, even if its player has left. Deleting a player finds their name through this.
mentions = Table(
    "mentions",
    metadata,
    Column("key", String(32), primary_key=True),
    table_code(primary_key=True, index=True),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    table_code(primary_key=True),
    Column("game", String(16), nullable=False),
    Column("reason", String(16), nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("group_id", String(32)),
    Column("rated", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False, server_default=false()),
    Index("ix_results_group", "group_id", "ended_at"),
    sqlite_with_rowid=False,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", SERIAL, primary_key=True),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
)

# One row: the last moment at which some node was known to be serving.
heartbeat = Table("heartbeat", metadata, Column("at", BigInteger, nullable=False))

analyses = Table("analyses", metadata, table_code(primary_key=True), Column("result", Text, nullable=False))

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text),
    Column("language", String(8)),
    Column("created_at", BigInteger, nullable=False),
)

# A log names a seat's owner by a key. Linking two devices gives one player the keys of both, and rewrites no log.
player_keys = Table(
    "player_keys",
    metadata,
    Column("key", String(32), primary_key=True),
    player_id(nullable=False, index=True),
)

devices = Table(
    "devices",
    metadata,
    Column("cookie_hash", String(32), primary_key=True),
    Column("id", String(32), nullable=False, unique=True),
    player_id(nullable=False, index=True),
    Column("label", String(64)),
    Column("seen_at", BigInteger, nullable=False),
)

# Devices that were linked or signed out lately. A node that missed the bus's message learns of them here.
device_changes = Table(
    "device_changes",
    metadata,
    Column("id", SERIAL, primary_key=True),
    Column("cookie_hash", String(32), nullable=False),
    Column("at", BigInteger, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("token", String(32), primary_key=True),
    Column("cookie_hash", String(32), ForeignKey("devices.cookie_hash", ondelete="CASCADE"), nullable=False),
    Column("expires_at", BigInteger, nullable=False, index=True),
)
