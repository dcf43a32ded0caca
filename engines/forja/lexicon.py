"""The words of the game: which are accepted, which are common, and which a wheel spells."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache, cached_property, lru_cache
from itertools import combinations, groupby
from pathlib import Path
from typing import NamedTuple

SHORTEST = 3
LONGEST = 7

_ACCENT = re.compile("[\u0300-\u036f]")
_ENTRY = re.compile(r"(\d)(\D*)")
_HERE = Path(__file__).resolve().parent
# An installed package carries the lists inside it; a checkout keeps them at the top.
WORDLISTS = _HERE / "wordlists" if (_HERE / "wordlists").is_dir() else _HERE.parents[1] / "wordlists"


def fold(text: str) -> str:
    """Lower case without accents: `Maçã` is `maca`."""
    return text.lower() if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", text.lower()))


def pack(spellings: Iterable[str]) -> str:
    """Write words in the format of `accepted.txt`. Spellings of one word keep their order.

    A line holds the words that start with the same three plain letters, and begins with those letters. Each word is
    then a digit, for how many letters it shares with the one before, and the rest: `mac3a2çã2caco` is maca, maçã,
    macaco. A reader only has to split lines, and unpacks one when it is asked about a word in it.
    """
    lines = []
    for head, words in groupby(sorted(spellings, key=fold), key=lambda word: fold(word)[:SHORTEST]):
        line, previous = [head], head
        for word in words:
            shared = max(count for count in range(len(word) + 1) if previous.startswith(word[:count]))
            line.append(f"{shared}{word[shared:]}")
            previous = word
        lines.append("".join(line) + "\n")
    return "".join(lines)


def _unpack(line: str) -> Iterator[str]:
    word = line[:SHORTEST]
    for shared, rest in _ENTRY.findall(line):
        word = word[: int(shared)] + rest
        yield word


def _by_sorted_letters(words: Iterable[str]) -> Mapping[str, list[str]]:
    index: dict[str, list[str]] = {}
    for word in words:
        index.setdefault("".join(sorted(word)), []).append(word)
    return index


@lru_cache(maxsize=256)
def _selections(wheel: str) -> frozenset[str]:
    """Every way to take enough letters for a word from a wheel, each in sorted order: 99 at most."""
    letters = sorted(fold(wheel))
    return frozenset("".join(taken) for size in range(SHORTEST, LONGEST + 1) for taken in combinations(letters, size))


class Difference(NamedTuple):
    """How another version differs from a list. Each field has the folded words that are in only one of the two."""

    accepted: list[str]
    common: list[str]
    starting: list[str]


class Lexicon:
    """A word list. Every method takes words in any case, with or without accents, and lists come back folded."""

    def __init__(
        self,
        packed: str,
        common: Iterable[str],
        starting_wheels: Iterable[str],
        version: str,
        earlier: Mapping[str, Difference] | None = None,
    ) -> None:
        self._earlier = earlier or {}
        self._amended: dict[str, str | None] = {}
        self.version = version
        self.starting_wheels = tuple(starting_wheels)
        self._lines = {line[:SHORTEST]: line for line in packed.splitlines()}
        self._unpacked: dict[str, dict[str, str]] = {}
        self._common = frozenset(common)
        self._common_index = _by_sorted_letters(self._common)

    @classmethod
    def from_words(
        cls,
        accepted: Iterable[str],
        common: Iterable[str] | None = None,
        starting_wheels: Iterable[str] = (),
        version: str = "custom",
    ) -> "Lexicon":
        """A lexicon of lower-case words, all of them common unless `common` says which."""
        words = list(accepted)
        return cls(pack(words), map(fold, words if common is None else common), map(fold, starting_wheels), version)

    def as_of(self, version: str) -> "Lexicon | None":
        """This list as it was in another version, or None if that version is not known."""
        if version not in self._earlier:
            return self if version == self.version else None
        accepted, common, starting = self._earlier[version]
        earlier = Lexicon("", self._common ^ {*common}, sorted({*self.starting_wheels} ^ {*starting}), version)
        earlier._lines, earlier._unpacked = self._lines, self._unpacked
        earlier._amended = {word: None if word in self else word for word in accepted}
        return earlier

    def accepting(self, words: Iterable[str]) -> "Lexicon":
        """This list with more accepted words. They are not common, so a seed deals the same run."""
        wider = copy(self)
        wider._amended = self._amended | {fold(word): word for word in words if word not in self}
        vars(wider).pop("_accepted_index", None)
        return wider

    def accepted(self) -> set[str]:
        """Every accepted word, folded."""
        listed = {fold(word) for line in self._lines.values() for word in _unpack(line)}
        return {word for word in listed | self._amended.keys() if self._amended.get(word, word)}

    def __contains__(self, word: str) -> bool:
        return self.spelling(word) is not None

    def spelling(self, word: str) -> str | None:
        """The commonest way to write a word, accents included, or None if it is not accepted."""
        folded = fold(word)
        if folded in self._amended:
            return self._amended[folded]
        head = folded[:SHORTEST]
        if head not in self._lines:
            return None
        if head not in self._unpacked:
            # Reversed, so that a word's first spelling is the one that stays.
            self._unpacked[head] = {fold(each): each for each in reversed(list(_unpack(self._lines[head])))}
        return self._unpacked[head].get(folded)

    def is_common(self, word: str) -> bool:
        return fold(word) in self._common

    def playable(self, wheel: str, *, common: bool = False) -> list[str]:
        """The words that a wheel spells, using each of its letters at most once, in alphabetical order."""
        index = self._common_index if common else self._accepted_index
        return sorted(word for letters in _selections(wheel) for word in index.get(letters, ()))

    def count_common(self, wheel: str) -> int:
        """How many common words a wheel spells."""
        return sum(len(self._common_index.get(letters, ())) for letters in _selections(wheel))

    @cached_property
    def _accepted_index(self) -> Mapping[str, list[str]]:
        # Built on first use: a game only ever lists common words, and this index is fifteen times the size of theirs.
        return _by_sorted_letters(self.accepted())


def read_earlier() -> dict[str, Difference]:
    """How each earlier version differs from the game's own list."""
    written = json.loads((WORDLISTS / "earlier.json").read_text(encoding="utf-8"))
    return {
        version: Difference(*(lists[name].split() for name in Difference._fields)) for version, lists in written.items()
    }


@cache
def load_lexicon() -> Lexicon:
    """The game's own word list, read once."""
    accepted, common, starting, version = (
        (WORDLISTS / f"{name}.txt").read_text(encoding="utf-8")
        for name in ("accepted", "common", "starting", "version")
    )
    return Lexicon(accepted, common.split(), starting.split(), version.strip(), read_earlier())
