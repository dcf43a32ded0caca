"""Expand a Hunspell dictionary into its short words.

Only what VERO uses for lower-case words is read: one-character flags, one prefix and one suffix to a word, and
forbidden words. Hunspell's own `unmunch` cannot read UTF-8 flags, and would write ten million longer forms first.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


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

    def _forms(self, stem: str, flags: str) -> Iterator[str]:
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

    def expand(self, entries: Iterable[str]) -> set[str]:
        """Every short lower-case word that these lines of a `.dic` file, `stem/flags`, stand for."""
        words: set[str] = set()
        forbidden: set[str] = set()
        for entry in entries:
            stem, _, flags = entry.strip().partition("/")
            if stem.isalpha() and stem.islower():
                (forbidden if self.forbidden_flag in set(flags) else words).update(self._forms(stem, flags))
        return words - forbidden
