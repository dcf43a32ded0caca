"""Invite codes."""

import re
import secrets
import unicodedata

LENGTH = 6
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0 or O, no 1, I or L

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(r"MESA[/=]([^/?#&]*)")
_CODE_THEN_TEXT = re.compile(rf"({_CODE.pattern})(?![^\W_])")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str | None:
    """The code in what someone typed or pasted: any case, with spaces or punctuation, or inside a link."""
    text = unicodedata.normalize("NFKC", text).upper()
    if link := _IN_LINK.search(text):
        followed = _CODE_THEN_TEXT.match(link[1])
        text = followed[1] if followed else link[1]
    code = re.sub(r"[\W_]", "", text)
    return code if _CODE.fullmatch(code) else None
