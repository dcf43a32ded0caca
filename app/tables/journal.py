"""A table's events and state, in the form that the store keeps."""

import hashlib
import secrets
from collections.abc import Iterable

from app.clock import now
from app.games.interface import Event, Game
from app.store.rows import Change, Entry, ListedSeat, Listing, Origin, Schedule
from app.tables.state import TableState

BOT_GRACE_MS = 4000
"""How long the node that committed a move has to answer it with a bot's, before any other node may."""


def receipt_for(guest: str, command_id: str) -> int:
    digest = hashlib.blake2b(f"{guest}:{command_id}".encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def enter(table: TableState, event: Event, at: int, actor: int | None = None) -> Entry:
    """Apply a new event, and return its entry."""
    table.apply(event, at, actor)
    return Entry(table.version, at, event.kind, event.model_dump_json(), actor)


def due_at(table: TableState, lobby_ms: int) -> int | None:
    if table.status == "lobby":
        return table.updated_at + lobby_ms
    return table.updated_at + BOT_GRACE_MS if table.bot_to_move else table.deadline


def schedule(table: TableState, lobby_ms: int) -> Schedule:
    waiting = table.match.waiting_for if table.match and table.status == "playing" else ()
    return Schedule(table.deadline, table.clock_ms, due_at(table, lobby_ms), sum(1 << seat for seat in waiting))


def listing(table: TableState) -> Listing:
    standings = table.match.standings() if table.match and table.status == "finished" else [()] * len(table.seats)
    return Listing(
        table.status,
        [
            ListedSeat(seat.guest, seat.name, bool(seat.bot), *standing) if seat else None
            for seat, standing in zip(table.seats, standings, strict=True)
        ],
    )


def new_table(code: str, game: Game, events: Iterable[Event], lobby_ms: int) -> Change:
    table = TableState(code, game, seed=secrets.token_hex(32))
    entries = [enter(table, event, now()) for event in events]
    return Change(code, entries, schedule(table, lobby_ms), listing(table), Origin(game.name, table.seed))
