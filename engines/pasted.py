"""Finding a record in what people paste: a Markdown fence, a chat message or a quoted e-mail.

static/verify/pasted.js does the same in the browser.
"""

import json
import re

_STARTS_TRIED = 40
"""Each start that leads nowhere costs a pass over the text."""
_OPENING = re.compile(r'\{\s*"')
_ODD_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"

_REPAIRS = (
    (re.compile(rf"^(?:[ >]*>)?[ {_ODD_SPACES}{_INVISIBLE}]*", re.MULTILINE), ""),
    (re.compile(f"[{_ODD_SPACES}]"), " "),
    (re.compile("[“”„]"), '"'),
)
"""What chat apps and editors do to JSON, undone. Each repair adds to the one before, and is made only if needed."""


def records_in(text: str) -> list[str]:
    """The different records in a text, each as JSON."""
    found = _records_as_written(text)
    for pattern, replacement in _REPAIRS:
        if not found:
            text = pattern.sub(replacement, text)
            found = _records_as_written(text)
    return found


def _records_as_written(text: str) -> list[str]:
    decoder, position, found = json.JSONDecoder(), 0, []
    for _ in range(_STARTS_TRIED):
        if not (opening := _OPENING.search(text, position)):
            break
        try:
            value, position = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            position = opening.end()
            continue
        if "format" in value or "game" in value:
            found.append(text[opening.start() : position])
    return list(dict.fromkeys(found))
