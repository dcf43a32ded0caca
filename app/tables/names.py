"""Players' names."""

import re
import unicodedata

from app.refusal import Refusal

# Controls, halves of surrogate pairs, and the marks that would turn the text around a name backwards.
_DROPPED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str, longest: int) -> str:
    name = unicodedata.normalize("NFC", " ".join(_DROPPED.sub("", typed).split()))
    if not any(unicodedata.category(letter)[0] in "LNPS" and letter not in _BLANK_LETTERS for letter in name):
        raise Refusal("name_missing")
    if len(name) > longest:
        raise Refusal("name_too_long", limit=longest)
    return name
