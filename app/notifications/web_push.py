"""Posting one notification to a push service. This module is slow to import, so it is loaded for the first one."""

import hashlib
import time
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid02
from pywebpush import WebPusher
from yarl import URL

from app.notifications.queue import Push

_TIMEOUT_SECONDS = 10
_KEPT_BY_THE_SERVICE_SECONDS = 86_400
_SIGNATURE_SECONDS = 12 * 3600


class Answer(NamedTuple):
    status: int | None
    """None if the service could not be reached, or took too long."""
    retry_after: int | None = None


class WebPushClient:
    def __init__(self, key: ec.EllipticCurvePrivateKey, contact: str) -> None:
        self._vapid = Vapid02(key, conf={"no-strict": True})
        self._contact = contact
        timeout = aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS)
        self._session = aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar(), trust_env=False)

    async def post(self, push: Push) -> Answer:
        endpoint = urlsplit(push.endpoint)
        claims = {
            "aud": f"{endpoint.scheme}://{endpoint.netloc}",
            "sub": self._contact or f"https://{urlsplit(push.site).hostname}",
            "exp": int(time.time()) + _SIGNATURE_SECONDS,
        }
        pusher = WebPusher({"endpoint": push.endpoint, "keys": {"p256dh": push.p256dh, "auth": push.auth}})
        body = pusher.encode(push.payload.encode(), "aes128gcm")["body"]
        headers = {
            **self._vapid.sign(claims),
            "Content-Encoding": "aes128gcm",
            "TTL": str(_KEPT_BY_THE_SERVICE_SECONDS),
            "Urgency": "high",
            # A service that still holds a message with this topic replaces it. The hash hides the table's code from it.
            "Topic": hashlib.sha256(f"{push.auth}:{push.topic}".encode()).hexdigest()[:32],
        }
        try:
            # A redirect could lead anywhere, so none is followed.
            url = URL(push.endpoint, encoded=True)
            async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as response:
                wait = response.headers.get("Retry-After", "")
                return Answer(
                    response.status, int(wait) if wait.isascii() and wait.isdigit() and len(wait) < 9 else None
                )
        except (aiohttp.ClientError, TimeoutError):
            return Answer(None)

    async def close(self) -> None:
        await self._session.close()
