"""What the SQL tables share."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    String,
)

metadata = MetaData()

# SQLite numbers rows by itself only in a column that is declared INTEGER.
SERIAL = BigInteger().with_variant(Integer, "sqlite")


def table_code(**options: Any) -> Column[str]:
    return Column("code", String(6), ForeignKey("tables.code", ondelete="CASCADE"), **options)


def player_id(name: str = "player", **options: Any) -> Column[str]:
    return Column(name, String(32), ForeignKey("players.id", ondelete="CASCADE"), **options)


def group_id(**options: Any) -> Column[str]:
    return Column("group_id", String(32), ForeignKey("groups.id", ondelete="CASCADE"), **options)
