"""The key with which this server identifies itself to push services (RFC 8292). It is kept in the database."""

import base64

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from sqlalchemy import Connection, select

from app.store.schema import server_secrets
from app.store.sql import upsert


def private_key(db: Connection) -> ec.EllipticCurvePrivateKey:
    """Made on first use. If two nodes make one together, both keep the one that was stored first."""
    stored = select(server_secrets.c.value).where(server_secrets.c.name == "vapid")
    if not db.scalar(stored):
        new = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        db.execute(upsert(db, server_secrets).values(name="vapid", value=f"{new:064x}").on_conflict_do_nothing())
    return ec.derive_private_key(int(db.execute(stored).scalar_one(), 16), ec.SECP256R1())


def public_key(key: ec.EllipticCurvePrivateKey) -> str:
    """As a browser's `applicationServerKey` takes it."""
    point = key.public_key().public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
