"""Making two devices one player, with a one-time transfer link or a passkey."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from app.clock import now
from app.players.devices import devices_of, note_changes
from app.refusal import Refusal
from app.store.schema import devices, player_keys, players, transfers
from app.store.sql import lock


def offer_transfer(db: Connection, token_hash: str, device: str, expires_at: int) -> None:
    """The link belongs to the device that made it, so signing that device out also cancels the link."""
    db.execute(delete(transfers).where(transfers.c.expires_at < now()))
    db.execute(insert(transfers).values(token=token_hash, cookie_hash=device, expires_at=expires_at))


def claim_transfer(db: Connection, token_hash: str, device: str) -> Sequence[str]:
    """Spend a link on a registered device. Returns the devices whose player has changed."""
    lock(db, "players")
    valid = delete(transfers).where(transfers.c.token == token_hash, transfers.c.expires_at >= now())
    maker = db.scalar(valid.returning(transfers.c.cookie_hash))
    if maker is None:
        raise Refusal("transfer_expired")
    if maker == device:
        raise Refusal("transfer_same_device")  # the transaction is undone, so the link still works elsewhere
    return link(db, device, _player_of(db, maker))


def link(db: Connection, device: str, player: str) -> Sequence[str]:
    """Join a registered device's player to `player`, who stays. Returns the devices whose keys have changed."""
    lock(db, "players")
    if (merged := _player_of(db, device)) == player:
        return ()
    for table in (player_keys, devices):
        db.execute(update(table).where(table.c.player == merged).values(player=player))
    name = db.scalar(select(players.c.name).where(players.c.id == merged))
    db.execute(update(players).where(players.c.id == player, players.c.name.is_(None)).values(name=name))
    db.execute(delete(players).where(players.c.id == merged))
    return note_changes(db, devices_of(db, player))


def _player_of(db: Connection, device: str) -> str:
    player: str | None = db.scalar(select(devices.c.player).where(devices.c.cookie_hash == device))
    if player is None:
        raise Refusal("device_not_found")
    return player
