"""All that leaves the server about a table, built by allow-list."""

from app.clock import now
from app.games.interface import Json
from app.refusal import Refusal
from app.tables.presence import Presence
from app.tables.state import Seat, TableState


def view(table: TableState, you: int | None) -> Json:
    """The keys of a snapshot that events can change."""
    return {
        "status": table.status,
        "you": you,
        "host": table.host,
        "seats": [seat and _seat(seat) for seat in table.seats],
        "options": table.options,
        "salts": [seat.salt for seat in table.seats if seat] if table.match else None,
        "seed": table.seed if table.status == "finished" else None,
        "deadline": table.deadline,
        "asleep": table.asleep,
        "rematch": table.rematch,
        "state": table.match and table.match.view(you),
    }


def _seat(seat: Seat) -> Json:
    return {"name": seat.name, "bot": bool(seat.bot), "level": seat.bot, "away": seat.away}


def attendance(table: TableState, presence: Presence) -> Json:
    return {
        "online": [bool(seat and presence.online(seat.guest)) for seat in table.seats],
        "spectators": presence.spectators({seat.guest for seat in table.seats if seat}),
    }


def snapshot(table: TableState, you: int | None, presence: Presence) -> Json:
    return {
        "code": table.code,
        "game": table.game.name,
        "version": table.version,
        "fingerprint": table.fingerprint,
        "now": now(),
        "spectators": attendance(table, presence)["spectators"],
        **_whole(view(table, you), table, you, presence),
    }


def changes(before: Json, after: Json, table: TableState, presence: Presence) -> Json:
    """What turns one view of a table into the next."""
    changed = _changed(before, after)
    if "state" in changed and before["state"]:
        state = _changed(before["state"], changed.pop("state"))
        return _whole(changed, table, after["you"], presence) | {"state": state}
    return _whole(changed, table, after["you"], presence)


def _changed(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if value is not before[key] and value != before[key]}


def _whole(keys: Json, table: TableState, you: int | None, presence: Presence) -> Json:
    """Add what a view leaves out because it has messages of its own: who is online, and the game's history."""
    if "seats" in keys:
        online = attendance(table, presence)["online"]
        keys["seats"] = [seat and seat | {"online": here} for seat, here in zip(keys["seats"], online, strict=True)]
    if "state" in keys and table.match:
        keys["state"] = keys["state"] | table.match.history(you)
    return keys


def record(table: TableState) -> Json:
    if not table.match or table.status != "finished":
        raise Refusal("not_finished")
    body = table.match.record()
    return {
        "format": body["format"],
        "game": table.game.name,
        "code": table.code,
        "fingerprint": table.fingerprint,
        "seed": table.seed,
        "players": [{"name": seat.name, "bot": bool(seat.bot), "salt": seat.salt} for seat in table.seats if seat],
        **body,
    }
