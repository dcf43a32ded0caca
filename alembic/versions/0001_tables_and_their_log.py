"""Tables, their event log, and guests' devices."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_code() -> sa.Column[str]:
    return sa.Column("code", sa.String(6), sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(6), primary_key=True),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("seed", sa.String(64), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("clock_ms", sa.Integer),
        sa.Column("due_at", sa.BigInteger, index=True),
        sa.Column("waiting", sa.SmallInteger, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("roster", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "events",
        _table_code(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("actor", sa.SmallInteger),
        sa.Column("receipt", sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        _table_code(),
        sa.Column("guest", sa.String(32), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table("analyses", _table_code(), sa.Column("result", sa.Text, nullable=False))
    op.create_table(
        "aliases",
        sa.Column("device", sa.String(32), primary_key=True),
        sa.Column("guests", sa.Text, nullable=False),
    )
    op.create_table(
        "transfers",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column("guests", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False, index=True),
    )
