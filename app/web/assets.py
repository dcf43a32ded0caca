"""Static files and their bundles, under an address that changes whenever any of them does.

A page names the files of one build only, so it never mixes two, and browsers keep each file for good.

    vale/main.js                        a source file, as it is
    vale/main.bundle.js                 that module with all that it imports
    vale/main.bundle/vale/late.js       what `import("./late.js")` adds to that bundle
    styles/common/a.css,vale/b.css      those stylesheets, in that order
"""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from app.folders import ENGINES, STATIC, TEMPLATES, WORDLISTS
from app.refusal import Refusal
from app.web.bundles import scripts, styles

router = APIRouter(include_in_schema=False)

_STYLESHEET = re.compile(r"""\s*<link rel="stylesheet" href="/static/\w+/([^"]+)" />""")
_SCRIPT_BUNDLE = re.compile(r"(?P<entry>.+)\.bundle(?:\.js|/(?P<part>.+))")
# Listed here because on Windows `mimetypes` reads the registry, which can be wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}
# The engines' data, served as modules, so that the browser reads the very files that the rules do.
_DATA_MODULES = {
    "vale/tiles.js": ENGINES / "vale" / "tiles.json",
    **{f"vale/tiles-{path.stem}.js": path for path in (ENGINES / "vale" / "expansions").glob("*.json")},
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


def _read(name: str) -> bytes:
    body = _sources()[name].read_bytes()
    if name in _DATA_MODULES:
        return f"export default {json.dumps(json.loads(body), separators=(',', ':'))};\n".encode()
    return body


@cache
def _module(name: str) -> scripts.Module:
    return scripts.parse(name, _read(name).decode())


@cache
def _stylesheet(name: str) -> str:
    return styles.prepare(name, _read(name).decode(), asset)


def _script_bundle(entry: str, part: str | None) -> str:
    modules = scripts.in_running_order(entry, _module)
    if part:
        loaded = {module.name for module in modules}
        modules = [module for module in scripts.in_running_order(part, _module) if module.name not in loaded]
    return scripts.minify(scripts.link(modules, asset, lambda name: bundle(entry, name)))


def _content(name: str) -> bytes:
    if name in _sources():
        return _read(name)
    if (script := _SCRIPT_BUNDLE.fullmatch(name)) and (entry := f"{script['entry']}.js") in _sources():
        if script["part"] is None or script["part"] in _lazy_parts(entry):
            return _script_bundle(entry, script["part"]).encode()
    elif name.startswith("styles/"):
        sheets = dict.fromkeys(name.removeprefix("styles/").split(","))
        if all(sheet.endswith(".css") and sheet in _sources() for sheet in sheets):
            return "\n".join(map(_stylesheet, sheets)).encode()
    raise Refusal("not_found")


@cache
def _lazy_parts(entry: str) -> tuple[str, ...]:
    """The modules that a page may load later with `import()`."""
    roots = [entry]
    for root in roots:
        for module in scripts.in_running_order(root, _module):
            roots += [name for name in dict.fromkeys(module.lazy_imports) if name not in roots]
    return tuple(roots[1:])


# Bounded, because a client can ask for any list of stylesheets.
@lru_cache(maxsize=512)
def _load(name: str) -> _File:
    body = _content(name)
    gzipped = gzip.compress(body, compresslevel=6, mtime=0)
    media_type = _TYPES.get(posixpath.splitext(name)[1]) or "text/plain"
    return _File(body, gzipped if len(gzipped) < 0.9 * len(body) else None, media_type)


@cache
def build() -> str:
    """A hash of all that a browser may keep: static files, word lists, templates, and the code that bundles them."""
    digest = hashlib.sha256()
    templates = {path.relative_to(TEMPLATES).as_posix(): path for path in TEMPLATES.rglob("*.html")}
    bundlers = {path.name: path for path in Path(scripts.__file__).parent.glob("*.py")}
    for name, path in sorted((_sources() | templates | bundlers).items()):
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


def asset(name: str) -> str:
    return f"/static/{build()}/{name}"


def bundle(entry: str, part: str | None = None) -> str:
    """The address of a page's script, or of a part that it loads later."""
    return asset(entry.removesuffix(".js") + (f".bundle/{part}" if part else ".bundle.js"))


def lazy_bundles(entry: str) -> list[str]:
    return [bundle(entry, part) for part in _lazy_parts(entry)]


def join_stylesheets(html: str) -> Markup:
    """Replace the links to stylesheets in a page's head with one link to them all."""
    address = asset(f"styles/{','.join(_STYLESHEET.findall(html))}")
    return Markup(f'\n    <link rel="stylesheet" href="{address}" />{_STYLESHEET.sub("", html)}')


def encoded(request: Request, plain: bytes, gzipped: Callable[[], bytes | None], media_type: str) -> Response:
    """A response that is compressed for whoever accepts that."""
    body = gzipped() if "gzip" in request.headers.get("accept-encoding", "") else None
    headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if body else {})
    return Response(body or plain, headers=headers, media_type=media_type)


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
def static_file(path: str, request: Request) -> Response:
    name = path.removeprefix(f"{build()}/")
    file = _load(name)
    response = encoded(request, file.body, lambda: file.gzipped, file.media_type)
    response.headers["Cache-Control"] = "no-cache" if name == path else "public, max-age=31536000, immutable"
    return response
