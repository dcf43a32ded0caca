"""Which guests a device plays as, and the one-time tokens that carry them to another. Only hashes are stored."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, insert, select

from app.clock import now
from app.store.database import Database
from app.store.schema import aliases, transfers

_MOST_GUESTS = 16
_ALIASES = select(aliases.c.guests).where(aliases.c.device == bindparam("device"))


def _guests_of(device: str, db: Connection) -> list[str]:
    stored: str = db.scalar(_ALIASES, {"device": device}) or device
    return stored.split()


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def guests_of(self, device: str) -> list[str]:
        """The device's own guest, after any that were carried to it."""
        return await self._database.read(lambda db: _guests_of(device, db))

    async def offer(self, token: str, guests: Sequence[str], expires_at: int) -> None:
        def write(db: Connection) -> None:
            db.execute(delete(transfers).where(transfers.c.expires_at < now()))
            db.execute(insert(transfers).values(token=token, guests=" ".join(guests), expires_at=expires_at))

        await self._database.write(write)

    async def claim(self, token: str, device: str) -> bool:
        """Spend the token, giving its guests to the device. False if it is unknown, spent or expired."""

        def write(db: Connection) -> bool:
            valid = delete(transfers).where(transfers.c.token == token, transfers.c.expires_at >= now())
            offered = db.scalar(valid.returning(transfers.c.guests))
            if offered is None:
                return False
            guests = list(dict.fromkeys([*offered.split(), *_guests_of(device, db)]))[:_MOST_GUESTS]
            db.execute(delete(aliases).where(aliases.c.device == device))
            db.execute(insert(aliases).values(device=device, guests=" ".join(dict.fromkeys([*guests, device]))))
            return True

        return await self._database.write(write)
