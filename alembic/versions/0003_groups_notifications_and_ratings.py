"""Passkeys, notifications, groups, cups, ratings and play among strangers. Nothing that exists changes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("challenge", sa.String(length=128), nullable=False),
        sa.Column("cookie_hash", sa.String(length=32), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("challenge"),
    )
    op.create_index("ix_challenges_expires_at", "challenges", ["expires_at"])

    op.create_table(
        "groups",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("invite", sa.String(length=32), nullable=False),
        sa.Column("last_table", sa.String(length=6), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("invite"),
    )
    op.create_table(
        "ratings",
        sa.Column("holder", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("holder", "game"),
    )
    op.create_table(
        "server_secrets",
        sa.Column("name", sa.String(length=32), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "blocks",
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("blocked", sa.String(length=32), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["blocked"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "blocked"),
    )
    op.create_index("ix_blocks_blocked", "blocks", ["blocked"])

    op.create_table(
        "cups",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("group_id", sa.String(length=32), nullable=False),
        sa.Column("organiser", sa.String(length=32), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("status", sa.String(length=16), nullable=False),
        sa.Column("round", sa.SmallInteger(), nullable=False),
        sa.Column("next_round_at", sa.BigInteger(), nullable=True),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["organiser"], ["players.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_cups_group_id", "cups", ["group_id"])
    op.create_index("ix_cups_next_round_at", "cups", ["next_round_at"])

    op.create_table(
        "members",
        sa.Column("group_id", sa.String(length=32), nullable=False),
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("owner", sa.Boolean(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("group_id", "player"),
    )
    op.create_index("ix_members_player", "members", ["player"])

    op.create_table(
        "messages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("code", sa.String(length=6), nullable=True),
        sa.Column("group_id", sa.String(length=32), nullable=True),
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("nonce", sa.String(length=64), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_messages_player", "messages", ["player"])
    op.create_index("ix_messages_room", "messages", ["code", "group_id", "id"])

    op.create_table(
        "passkeys",
        sa.Column("credential_id", sa.String(length=1400), nullable=False),
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("public_key", sa.LargeBinary(), nullable=False),
        sa.Column("sign_count", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("credential_id"),
        sa.UniqueConstraint("id"),
    )
    op.create_index("ix_passkeys_player", "passkeys", ["player"])

    op.create_table(
        "queue",
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.Column("code", sa.String(length=6), nullable=True),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player"),
    )
    op.create_index("ix_queue_code", "queue", ["code"])
    op.create_index("ix_queue_seen_at", "queue", ["seen_at"])

    op.create_table(
        "rating_changes",
        sa.Column("code", sa.String(length=6), nullable=False),
        sa.Column("seat", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("holder", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("before", sa.Double(), nullable=False),
        sa.Column("after", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("code", "seat"),
    )
    op.create_index("ix_rating_changes_history", "rating_changes", ["holder", "game", "at"])

    op.create_table(
        "reports",
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("reported", sa.String(length=32), nullable=False),
        sa.Column("code", sa.String(length=6), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("reason", sa.String(length=16), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["reported"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "reported", "code"),
    )
    op.create_index("ix_reports_code", "reports", ["code"])
    op.create_index("ix_reports_reported", "reports", ["reported"])

    op.create_table(
        "rivalries",
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("scope", sa.String(length=32), nullable=False),
        sa.Column("rival", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("rival_name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["rival"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player", "scope", "rival", "game"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_rivalries_most_played", "rivalries", ["player", "scope", "games"])
    op.create_index("ix_rivalries_rival", "rivalries", ["rival"])

    op.create_table(
        "totals",
        sa.Column("scope", sa.String(length=32), nullable=False),
        sa.Column("month", sa.String(length=7), nullable=False),
        sa.Column("player", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("scope", "month", "player", "game"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_totals_player", "totals", ["player"])

    op.create_table(
        "entrants",
        sa.Column("cup", sa.String(length=32), nullable=False),
        sa.Column("number", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("player", sa.String(length=32), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["cup"], ["cups.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player"], ["players.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("cup", "number"),
    )
    op.create_index("ix_entrants_player", "entrants", ["player"])

    op.create_table(
        "pairings",
        sa.Column("cup", sa.String(length=32), nullable=False),
        sa.Column("round", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("first", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("second", sa.SmallInteger(), nullable=True),
        sa.Column("code", sa.String(length=6), nullable=True),
        sa.Column("first_halves", sa.SmallInteger(), nullable=True),
        sa.Column("second_halves", sa.SmallInteger(), nullable=True),
        sa.ForeignKeyConstraint(["cup"], ["cups.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("cup", "round", "first"),
    )
    op.create_index("ix_pairings_code", "pairings", ["code"])

    op.create_table(
        "subscriptions",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("cookie_hash", sa.String(length=32), nullable=False),
        sa.Column("endpoint", sa.Text(), nullable=False),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
        sa.Column("language", sa.String(length=8), nullable=False),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["cookie_hash"], ["devices.cookie_hash"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_subscriptions_cookie_hash", "subscriptions", ["cookie_hash"])

    op.create_table(
        "notifications",
        sa.Column("subscription", sa.String(length=32), nullable=False),
        sa.Column("code", sa.String(length=6), nullable=False),
        sa.Column("is_reminder", sa.Boolean(), nullable=False),
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("kind", sa.String(length=16), nullable=False),
        sa.Column("seat", sa.SmallInteger(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("attempts", sa.SmallInteger(), nullable=False),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["subscription"], ["subscriptions.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("subscription", "code", "is_reminder"),
        sa.UniqueConstraint("id"),
    )
    op.create_index("ix_notifications_code", "notifications", ["code"])
    op.create_index("ix_notifications_due_at", "notifications", ["due_at"])

    op.add_column("players", sa.Column("quiet_hours", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("forja", sa.Text(), nullable=True))
    op.add_column("players", sa.Column("in_ranking", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("players", sa.Column("suspended", sa.Boolean(), server_default=sa.false(), nullable=False))

    op.add_column("results", sa.Column("sequence", sa.BigInteger(), nullable=True))
    op.create_index("ix_results_sequence", "results", ["sequence"])
