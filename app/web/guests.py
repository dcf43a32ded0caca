"""Who is asking: a guest, known by a cookie of which only the hash is ever stored."""

import hashlib
import re
import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from app.web.node import ThisNode

COOKIE = "guest"
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; each visit to a table renews it
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def _cookie(connection: HTTPConnection) -> str | None:
    cookie = connection.cookies.get(COOKIE, "")
    return cookie if _SECRET.fullmatch(cookie) else None


def welcome(request: Request, response: Response) -> str:
    """Set or renew the cookie, and return the device that it stands for."""
    secret = _cookie(request) or new_secret()
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return hashed(secret)


async def guests_of(connection: HTTPConnection, node: ThisNode) -> list[str]:
    """The guests that the caller plays as. Without a cookie, a stranger who is nobody else."""
    cookie = _cookie(connection)
    return await node.devices.guests_of(hashed(cookie)) if cookie else [hashed(new_secret())]


async def _welcomed_guests(request: Request, response: Response, node: ThisNode) -> list[str]:
    return await node.devices.guests_of(welcome(request, response))


Guests = Annotated[list[str], Depends(guests_of)]
WelcomedGuests = Annotated[list[str], Depends(_welcomed_guests)]
"""The same, for a call that needs the caller to have a cookie."""
