"""Joining two players' daily play, when they turn out to be one person."""

from sqlalchemy import Connection, delete, select

from app.store.schema import dailies, puzzle_attempts
from app.store.sql import upsert


def merge_days(db: Connection, old: str, new: str) -> None:
    """Give `new` the daily runs and puzzle attempts of `old`. Where both have a day, the earlier one stands."""
    for table, time in ((dailies, "sent_at"), (puzzle_attempts, "begun_at")):
        for row in db.execute(select(table).where(table.c.player == old)).mappings().all():
            same_day = (table.c.player == new) & (table.c.day == row["day"])
            db.execute(delete(table).where(same_day, table.c[time] > row[time]))
            db.execute(upsert(db, table).values({**row, "player": new}).on_conflict_do_nothing())
