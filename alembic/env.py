"""Runs migrations on the connection that the server lends, or on the configured database for `alembic` itself."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.store.database import connect
from app.store.schema import metadata


def migrate(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if lent := context.config.attributes.get("connection"):
    migrate(lent)
else:
    with connect(Settings().database).begin() as own:
        migrate(own)
