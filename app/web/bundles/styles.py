"""Prepares a stylesheet for a bundle: minified, and with fallbacks for the oldest browsers that are supported."""

import posixpath
import re
from collections.abc import Callable

_STRING_OR_GAP = re.compile(r"""("[^"]*"|'[^']*')|([{};]?)(?:\s|/\*.*?\*/)+""", re.DOTALL)
_URL = re.compile(r"""url\((?:"([^"]*)"|'([^']*)'|([^)]*))\)""")
_PREFIXED = re.compile(r"(?<=[{;])(?:user-select|backdrop-filter|mask[\w-]*|hyphens):[^;}]+")
_CLIP = re.compile(r"(?<=[{;])(overflow(?:-[xy])?): clip")
_ALTERNATIVES = re.compile(r"\((\([^()]*\)(?: or \([^()]*\))+)\)")
_NEW_UNIT = re.compile(r'"[^"]*"|@supports[^{]*|(?<=[\s:(,/*])(-?[\d.]+)([dsl]v[wh]|cq(?:w|h|min|max))\b')
_CONTAINER_QUERY = re.compile(r"@container vale\s*([^{]+)\{")


def prepare(name: str, source: str, source_url: Callable[[str], str]) -> str:
    def absolute(url: re.Match[str]) -> str:
        path = url[1] or url[2] or url[3]
        if re.match(r"[/#]|\w+:", path):
            return url[0]
        return f'url("{source_url(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))}")'

    # Only comments and indentation go. Gzip saves the rest, and a space can matter, as in `.a :is(.b)`.
    css = _STRING_OR_GAP.sub(lambda match: match[1] or match[2] or " ", source).strip()
    css = _PREFIXED.sub(r"-webkit-\g<0>;\g<0>", _URL.sub(absolute, css))
    css = _CLIP.sub(r"\1: hidden;\g<0>", css)
    return _NEW_UNIT.sub(_through_a_variable, _with_media_queries(css))


def _through_a_variable(length: re.Match[str]) -> str:
    """`7cqw` becomes seven times `--cqw`, which common/compatibility.css sets where the unit is unknown."""
    number, unit = length.groups()
    return f"calc({number}*var(--{unit},1{unit}))" if unit else length[0]


def _with_media_queries(css: str) -> str:
    """The container named `vale` fills the window, so without container queries a media query can stand in."""
    for query in reversed(list(_CONTAINER_QUERY.finditer(css))):
        end = _end_of_block(css, query.end())
        fallback = f"@supports not (container-type:size){{@media {_media_list(query[1])}{{{css[query.end() : end]}}}"
        css = css[:end] + fallback + css[end:]
    return css


def _media_list(condition: str) -> str:
    """Those browsers know no `or` either, so `A and (B or C)` becomes `A and B, A and C`."""
    if choice := _ALTERNATIVES.search(condition):
        return ", ".join(_media_list(condition.replace(choice[0], each, 1)) for each in choice[1].split(" or "))
    return condition.replace(" or ", ", ")


def _end_of_block(css: str, start: int) -> int:
    depth = 1
    for brace in re.compile("[{}]").finditer(css, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.end()
    return len(css)
