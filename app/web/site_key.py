"""Closing the site to all but those who have the host's link."""

import hashlib
import hmac

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.refusal import Refusal
from app.web.errors import refuse

PARAMETER = "chave"
_COOKIE = "site"
_COOKIE_SECONDS = 400 * 86_400
# These hold nothing about any player. Browsers fetch a manifest without cookies.
_OPEN = ("/static/", "/healthz", "/metrics", "/favicon.ico", "/manifest.webmanifest", "/forja/manifest.webmanifest")


class SiteKey:
    """Any address with `?chave=KEY` lets a browser in for good. Changing the key shuts everyone out again."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._pass = _hashed(key)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            app = await self._answer(Request(scope)) or app
        elif scope["type"] == "websocket" and not self._admits(HTTPConnection(scope)):
            return await send({"type": "websocket.close", "code": 1008})
        return await app(scope, receive, send)

    def _brings_key(self, connection: HTTPConnection) -> bool:
        return hmac.compare_digest(_hashed(connection.query_params.get(PARAMETER, "")), self._pass)

    def _admits(self, connection: HTTPConnection) -> bool:
        is_open = connection.scope["path"].startswith(_OPEN)
        has_cookie = hmac.compare_digest(connection.cookies.get(_COOKIE, "").encode(), self._pass.encode())
        return is_open or has_cookie or self._brings_key(connection)

    async def _answer(self, request: Request) -> Response | None:
        if not self._admits(request):
            return await refuse(request, Refusal("site_closed"))
        if request.method != "GET" or request.url.path.startswith("/api/") or not self._brings_key(request):
            return None
        # The key leaves the address bar, so that a link copied from there does not give it away.
        url = request.url.remove_query_params(PARAMETER)
        response = RedirectResponse("/" + url.path.lstrip("/\\") + (f"?{url.query}" if url.query else ""))
        secure = url.scheme == "https"
        response.set_cookie(_COOKIE, self._pass, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
        return response


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
