"""Applying each rated result to the stored ratings, once and in a fixed order."""

from collections import Counter

from sqlalchemy import Connection, delete, func, insert, select, update

from app.ratings.model import REPEAT_WINDOW_MS, Rating, rate
from app.store.keys import players_of
from app.store.listings import ListedTable, listed_tables
from app.store.schema import rating_changes, ratings, results
from app.store.sql import upsert
from app.tables.model.facts import Fact, TableFinished


def rate_result(db: Connection, fact: Fact) -> None:
    """A reader of the outbox. The result's `sequence` fixes the order for any rebuild, and stops a second run."""
    if not isinstance(fact, TableFinished):
        return
    unrated = (
        results.c.code == fact.code,
        results.c.rated,
        results.c.sequence.is_(None),
        results.c.reason != "cancelled",
    )
    if db.scalar(select(results.c.code).where(*unrated)):
        last = db.scalar(select(func.max(results.c.sequence))) or 0
        db.execute(update(results).where(results.c.code == fact.code).values(sequence=last + 1))
        _apply(db, *listed_tables(db, [fact.code]))


def rebuild(db: Connection) -> None:
    db.execute(delete(rating_changes))
    db.execute(delete(ratings))
    for code in db.scalars(select(results.c.code).where(results.c.sequence > 0).order_by(results.c.sequence)).all():
        _apply(db, *listed_tables(db, [code]))


def hand_over(db: Connection, old: str, new: str) -> None:
    """The games that were `old`'s now belong to `new`. If both had a rating in one game, all are rebuilt."""
    games = db.scalars(select(ratings.c.game).where(ratings.c.holder.in_((old, new)))).all()
    if len(set(games)) < len(games):
        rebuild(db)
    else:
        for table in (ratings, rating_changes):
            db.execute(update(table).where(table.c.holder == old).values(holder=new))


def rating_of(db: Connection, holder: str, game: str) -> Rating:
    query = select(ratings.c.mu, ratings.c.sigma, ratings.c.games)
    return Rating(*db.execute(query.where(ratings.c.holder == holder, ratings.c.game == game)).first() or ())


def _apply(db: Connection, table: ListedTable) -> None:
    players = players_of(db, (seat and seat.key for seat in table.seats))
    placed = {
        players.get(seat.key, seat.key): (number, seat.place)
        for number, seat in enumerate(table.seats)
        if seat and seat.key and seat.place
    }
    if len(placed) < 2:  # both seats have turned out to be one player's
        return
    before = [rating_of(db, holder, table.game) for holder in placed]
    met = [_recent_rivals(db, holder, table) for holder in placed]
    repeats = [[times[other] for other in placed if other != holder] for holder, times in zip(placed, met, strict=True)]
    after = rate(before, [place for _, place in placed.values()], repeats)
    for (holder, (number, _)), old, new in zip(placed.items(), before, after, strict=True):
        row = upsert(db, ratings).values(holder=holder, game=table.game, **new._asdict())
        db.execute(row.on_conflict_do_update(index_elements=["holder", "game"], set_=new._asdict()))
        change = {"holder": holder, "game": table.game, "at": table.ended_at, "before": old.mu, "after": new.mu}
        db.execute(insert(rating_changes).values(code=table.code, seat=number, **change))


def _recent_rivals(db: Connection, holder: str, table: ListedTable) -> Counter[str]:
    own, since = rating_changes.alias(), (table.ended_at or 0) - REPEAT_WINDOW_MS
    recent = select(own.c.code).where(own.c.holder == holder, own.c.game == table.game, own.c.at > since)
    return Counter(db.scalars(select(rating_changes.c.holder).where(rating_changes.c.code.in_(recent))))
