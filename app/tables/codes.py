"""Invite codes."""

import re
import secrets

LENGTH = 6
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0 or O, no 1, I or L

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_IN_LINK = re.compile(r"MESA[/=]([^/?#&]*)")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str | None:
    """The code in what someone typed or pasted: any case, with spaces or dashes, or inside a link."""
    text = text.upper()
    if link := _IN_LINK.search(text):
        text = link[1]
    code = re.sub(r"[\s\-\u2010-\u2015]", "", text)
    return code if _CODE.fullmatch(code) else None
