"""A table as one seat or a spectator sees it, and what changes from one view to the next."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.clock import now
from app.games.interface import Json
from app.tables.decisions.endings import may_cancel
from app.tables.model.seat import Seat
from app.tables.model.state import TableState
from app.tables.views.protocol import PresenceMessage


@dataclass(slots=True)
class View:
    """The keys of a snapshot that events can change."""

    table: Json
    state: Json | None


def view(table: TableState, you: int | None) -> View:
    keys = {
        "status": table.status,
        "you": you,
        "host": table.host,
        "seats": [seat and _seat(seat) for seat in table.seats],
        "options": table.options,
        "salts": [seat.salt for seat in table.seats if seat] if table.match else None,
        "seed": table.origin.seed if table.ending else None,
        "asleep": table.asleep,
        "paused": table.paused,
        "pause_votes": table.pause_votes,
        "ending": table.ending and {"reason": table.ending.reason},
        "places": table.ending and table.ending.places,
        "rematch": table.rematch,
        "practice": table.practice,
        "retry_of": table.retry_of,
        "among_strangers": table.among_strangers,
        **_moving_keys(table),
    }
    return View(keys, table.match.view(you) if table.match else None)


def follow_move(before: View, seen: Iterable[View], table: TableState) -> Json:
    """What a move changed since `before`. The views in `seen`, which differ from it only in `you`, get the changes.

    It is less work than `view` and `changes`: until the game ends, a move changes little outside the game's own state.
    """
    assert table.match
    assert before.state
    state = table.match.view(before.table["you"])
    changed = _changed(before.table, _moving_keys(table, before.table["cancellable"]))
    changed_state = _changed(before.state, state)
    for each in seen:
        each.table.update(changed)
        each.state = state
    return changed | {"state": changed_state} if changed_state else changed


def _moving_keys(table: TableState, maybe_cancellable: bool = True) -> Json:
    clock = table.clock
    return {
        "deadline": clock.deadline,
        "banks": clock.banks and clock.banks_at(table.updated_at),
        "cancellable": maybe_cancellable and table.origin.source != "cup" and may_cancel(table),
    }


def _seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "bot": bool(seat.bot),
        "level": seat.bot,
        "away": seat.away,
        "resigned": seat.resigned,
        "expected": seat.expected,
    }


def snapshot(table: TableState, you: int | None, attendance: PresenceMessage) -> Json:
    seen, moment = view(table, you), now()
    return {
        "code": table.code,
        "game": table.game.name,
        "version": table.version,
        "source": table.origin.source,
        "group": table.origin.group_id,
        "fingerprint": table.fingerprint,
        "now": moment,
        **attendance.model_dump(exclude={"type", "online"}),
        **seen.table,
        "seats": with_online(seen.table["seats"], attendance.online),
        "banks": table.clock.banks_at(moment),
        "state": _whole_state(seen, table),
    }


def changes(before: View, after: View, table: TableState) -> Json:
    """What turns one view of a table into the next. Any seats in it still lack `online`."""
    changed = _changed(before.table, after.table)
    if before.state is None or after.state is None:
        if after.state is not None:
            changed["state"] = _whole_state(after, table)
    elif state := _changed(before.state, after.state):
        changed["state"] = state
    return changed


def _changed(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if value is not before[key] and value != before[key]}


def with_online(seats: list[Json | None], online: list[bool]) -> list[Json | None]:
    """A view leaves out who is online, because that has messages of its own."""
    return [seat and seat | {"online": here} for seat, here in zip(seats, online, strict=True)]


def _whole_state(seen: View, table: TableState) -> Json | None:
    """A view also leaves out the game's history, which events add to piece by piece."""
    return seen.state | table.match.history(seen.table["you"]) if table.match and seen.state else None
