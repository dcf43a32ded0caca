"""The SQL tables. `events` is the truth; the other columns of `tables`, and `seats`, are indexes into it."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, SmallInteger, String, Table, Text

metadata = MetaData()


def _table_code() -> Column[str]:
    return Column("code", String(6), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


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
    Column("roster", Text, nullable=False),
    sqlite_with_rowid=False,
)

events = Table(
    "events",
    metadata,
    _table_code(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("data", Text, nullable=False),
    Column("actor", SmallInteger),
    Column("receipt", BigInteger),
    sqlite_with_rowid=False,
)

seats = Table(
    "seats",
    metadata,
    _table_code(),
    Column("guest", String(32), primary_key=True, index=True),
    sqlite_with_rowid=False,
)

analyses = Table("analyses", metadata, _table_code(), Column("result", Text, nullable=False))

aliases = Table(
    "aliases",
    metadata,
    Column("device", String(32), primary_key=True),
    Column("guests", Text, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("token", String(32), primary_key=True),
    Column("guests", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False, index=True),
)
