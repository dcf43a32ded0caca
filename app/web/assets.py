"""Static files, under an address that changes whenever any of them does.

Modules import each other by relative paths, so a page never mixes two builds, and browsers keep each file for good.
"""

import gzip
import hashlib
import json
import mimetypes
import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from app.folders import ENGINES, STATIC, TEMPLATES, WORDLISTS
from app.refusal import Refusal

router = APIRouter(include_in_schema=False)

_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;'"]*?\bfrom\s*)?["'](\.[^"']+)["']""", re.MULTILINE)
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json", ".svg": "image/svg+xml"}
# The engines' data, served as modules, so that the browser reads the very files that the rules do.
_DATA_MODULES = {
    "vale/tiles.js": ENGINES / "vale" / "tiles.json",
    "forja/rules/constants.js": ENGINES / "forja" / "constants.json",
}


@dataclass(frozen=True)
class _File:
    body: bytes
    gzipped: bytes | None
    media_type: str


@cache
def _sources() -> dict[str, Path]:
    """Every file that may be served, by name. Nothing else can be reached, whatever a path says."""
    found = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.is_file()}
    found |= {f"wordlists/{path.name}": path for path in WORDLISTS.glob("*") if path.is_file() and path.suffix != ".py"}
    return found | _DATA_MODULES


@cache
def _load(name: str) -> _File:
    body = _sources()[name].read_bytes()
    if name in _DATA_MODULES:
        body = f"export default {json.dumps(json.loads(body), separators=(',', ':'))};\n".encode()
    gzipped = gzip.compress(body, mtime=0)
    media_type = _TYPES.get(posixpath.splitext(name)[1]) or mimetypes.guess_type(name)[0] or "text/plain"
    return _File(body, gzipped if len(gzipped) < 0.9 * len(body) else None, media_type)


@cache
def build() -> str:
    """A hash of all that a browser may keep: static files, word lists and templates."""
    digest = hashlib.sha256()
    templates = {path.relative_to(TEMPLATES).as_posix(): path for path in TEMPLATES.rglob("*.html")}
    for name, path in sorted((_sources() | templates).items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


def asset(name: str) -> str:
    return f"/static/{build()}/{name}"


@cache
def modules(entry: str) -> tuple[str, ...]:
    """The addresses of a module and of all that it imports, so that a browser can fetch them in one round trip."""
    names = [entry]
    for name in names:
        for target in _IMPORT.findall(_load(name).body.decode()):
            if (imported := posixpath.normpath(posixpath.join(posixpath.dirname(name), target))) not in names:
                names.append(imported)
    return tuple(map(asset, names))


def encoded(request: Request, plain: bytes, gzipped: Callable[[], bytes | None], media_type: str) -> Response:
    """A response that is compressed for whoever accepts that."""
    body = gzipped() if "gzip" in request.headers.get("accept-encoding", "") else None
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if body else {})
    return Response(body or plain, headers=headers, media_type=media_type)


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
def static_file(path: str, request: Request) -> Response:
    name = path.removeprefix(f"{build()}/")
    if name not in _sources():
        raise Refusal("not_found")
    file = _load(name)
    response = encoded(request, file.body, lambda: file.gzipped, file.media_type)
    response.headers["Cache-Control"] = "no-cache" if name == path else "public, max-age=31536000, immutable"
    return response
