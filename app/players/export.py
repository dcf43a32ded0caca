"""All that is kept about a player, as one document."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, select

from app.clock import now
from app.daily.puzzles import PuzzleAttempt, attempts_of
from app.games.registry import GAMES
from app.players.forja import ForjaProgress, progress_of
from app.players.profile import Profile, profile_of
from app.ratings.reading import RatingChange, curve_of
from app.standings.reading import Rivalry, Tally, rivalries_of, totals_of
from app.store.listings import listed_tables
from app.store.schema import (
    cups,
    dailies,
    devices,
    entrants,
    members,
    mentions,
    messages,
    players,
    queue,
    reports,
    subscriptions,
)
from app.tables.views.summary import TableSummary, summarise

Rows = list[dict[str, Any]]
_TABLES_AT_A_TIME = 500


class Export(Profile):
    """It holds no credential: no cookie, no key, and no other player's id beyond rivals'."""

    exported_at: int
    created_at: int
    suspended: bool
    tables: list[TableSummary]
    """Each finished one has its whole record at `/api/tables/CODE/record`."""
    totals: dict[str, Tally]
    rivals: list[Rivalry]
    rating_changes: dict[str, list[RatingChange]]
    forja: ForjaProgress
    dailies: Rows
    puzzles: list[PuzzleAttempt]
    memberships: Rows
    cups: Rows
    messages: Rows
    push_subscriptions: Rows
    queue: Rows
    reports_made: Rows
    reports_received: Rows
    """Without who made them."""


def export(db: Connection, player: str, device: str, keys: Sequence[str]) -> Export:
    def rows(query: Select[*tuple[Any, ...]]) -> Rows:
        return [dict(row) for row in db.execute(query).mappings()]

    own = db.execute(select(players).where(players.c.id == player)).one()
    codes = sorted(set(db.scalars(select(mentions.c.code).where(mentions.c.key.in_(keys)))))
    batches = (codes[start : start + _TABLES_AT_A_TIME] for start in range(0, len(codes), _TABLES_AT_A_TIME))
    report = select(*reports.c["code", "name", "reason", "at"])
    return Export(
        **dict(profile_of(db, player, device)),
        exported_at=now(),
        created_at=own.created_at,
        suspended=own.suspended,
        tables=[summarise(table, keys) for batch in batches for table in listed_tables(db, batch)],
        totals=totals_of(db, player),
        rivals=rivalries_of(db, player),
        rating_changes={game: curve_of(db, player, game) for game in GAMES},
        forja=progress_of(db, player),
        dailies=rows(select(*dailies.c["day", "passed", "plays", "moves"]).where(dailies.c.player == player)),
        puzzles=attempts_of(db, player),
        memberships=rows(
            select(*members.c["group_id", "name", "owner", "joined_at"]).where(members.c.player == player)
        ),
        cups=rows(
            select(cups.c.id, cups.c.title, *entrants.c["name", "withdrawn"])
            .join_from(entrants, cups)
            .where(entrants.c.player == player)
        ),
        messages=rows(select(*messages.c["code", "group_id", "name", "text", "at"]).where(messages.c.player == player)),
        push_subscriptions=rows(
            select(devices.c.id.label("device"), *subscriptions.c["endpoint", "language", "created_at"])
            .join_from(subscriptions, devices)
            .where(devices.c.player == player)
        ),
        queue=rows(select(*queue.c["game", "name", "since", "code"]).where(queue.c.player == player)),
        reports_made=rows(report.where(reports.c.player == player)),
        reports_received=rows(report.where(reports.c.reported == player)),
    )
