"""Making two devices one player, with a one-time transfer link or a passkey."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from app.clock import now
from app.daily.merging import merge_days
from app.groups.cups.running import merge_entries
from app.groups.membership import merge_memberships
from app.players.devices import devices_of, note_changes
from app.players.forja import add_progress, progress_of
from app.public.safety import merge_records
from app.ratings import ledger
from app.refusal import Refusal
from app.standings import counting
from app.store.schema import devices, messages, passkeys, player_keys, players, totals, transfers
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
    has_results = db.scalar(select(totals.c.player).where(totals.c.player == merged).limit(1))
    for table in (player_keys, devices, passkeys, messages):
        db.execute(update(table).where(table.c.player == merged).values(player=player))
    for merge in (_merge_profiles, merge_memberships, merge_entries, merge_records, merge_days, ledger.hand_over):
        merge(db, merged, player)
    db.execute(delete(players).where(players.c.id == merged))
    if has_results:
        counting.rebuild(db, player)
    return note_changes(db, devices_of(db, player))


def _merge_profiles(db: Connection, old: str, new: str) -> None:
    """What `new` has set stands, and `old` fills the gaps. A suspension of either holds."""
    add_progress(db, new, progress_of(db, old))
    was, stays = (db.execute(select(players).where(players.c.id == each)).one() for each in (old, new))
    kept = {
        name: getattr(stays, name) or getattr(was, name) for name in ("name", "quiet_hours", "in_ranking", "suspended")
    }
    db.execute(update(players).where(players.c.id == new).values(kept))


def _player_of(db: Connection, device: str) -> str:
    player: str | None = db.scalar(select(devices.c.player).where(devices.c.cookie_hash == device))
    if player is None:
        raise Refusal("device_not_found")
    return player
