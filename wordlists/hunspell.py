"""Expand a Hunspell dictionary into its short words.

Only what VERO uses for lower-case words is read: one-character flags, one prefix and one suffix to a word, and
forbidden words. Hunspell's own `unmunch` cannot read UTF-8 flags, and would write ten million longer forms first.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    condition: re.Pattern[str]


class Affixes:
    """The rules of an `.aff` file that can make a word of at most `longest` letters."""

    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self.forbidden_flag = ""
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        for line in text.splitlines():
            match line.split():
                case ["FORBIDDENWORD", flag]:
                    self.forbidden_flag = flag
                case [("PFX" | "SFX") as kind, flag, strip, add, condition, *_] if "-" not in add:
                    rules, pattern = (
                        (self.prefixes, f"^{condition}") if kind == "PFX" else (self.suffixes, f"{condition}$")
                    )
                    rules[flag].append(Affix(strip.strip("0"), add.strip("0"), re.compile(pattern)))

    def forms(self, stem: str, flags: str) -> Iterator[str]:
        """A stem with each suffix that its flags allow, and all of those with each prefix."""
        suffixed = [stem] + [
            stem.removesuffix(rule.strip) + rule.add
            for flag in flags
            for rule in self.suffixes.get(flag, ())
            if len(stem) - len(rule.strip) + len(rule.add) <= self.longest
            and stem.endswith(rule.strip)
            and stem != rule.strip
            and rule.condition.search(stem)
        ]
        prefixed = [
            rule.add + form.removeprefix(rule.strip)
            for flag in flags
            for rule in self.prefixes.get(flag, ())
            for form in suffixed
            if form.startswith(rule.strip) and rule.condition.search(form)
        ]
        return (form for form in suffixed + prefixed if len(form) <= self.longest)


def expand(aff: Path, dic: Path, longest: int) -> set[str]:
    """Every lower-case word of a dictionary that has letters only, and at most `longest` of them."""
    affixes = Affixes(aff.read_text(encoding="utf-8-sig"), longest)
    words: set[str] = set()
    forbidden: set[str] = set()
    for entry in dic.read_text(encoding="utf-8-sig").splitlines()[1:]:
        stem, _, flags = entry.strip().partition("/")
        if stem.isalpha() and stem.islower():
            (forbidden if affixes.forbidden_flag in set(flags) else words).update(affixes.forms(stem, flags))
    return words - forbidden
