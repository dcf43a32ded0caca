"""Looking into a server's database."""

from sqlalchemy import select

from app.store.database import connect
from app.store.schema import events


def stored_events(database_url, code):
    engine = connect(database_url)
    try:
        with engine.connect() as connection:
            return connection.execute(select(events).where(events.c.code == code).order_by(events.c.version)).all()
    finally:
        engine.dispose()
