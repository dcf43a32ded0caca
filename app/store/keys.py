"""Between players and the keys by which tables know them."""

import secrets
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from app.store.schema import player_keys


def new_id() -> str:
    """A public id. It names something, and grants nothing."""
    return secrets.token_hex(8)


def keys_of(db: Connection, player: str) -> Sequence[str]:
    return db.scalars(select(player_keys.c.key).where(player_keys.c.player == player).order_by(player_keys.c.key)).all()


def players_of(db: Connection, keys: Iterable[str | None]) -> dict[str, str]:
    """The player who holds each key. The key of a deleted player has none."""
    query = select(player_keys).where(player_keys.c.key.in_(set(filter(None, keys))))
    return {row.key: row.player for row in db.execute(query)}
