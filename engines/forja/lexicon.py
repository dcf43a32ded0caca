"""The words of the game: which are accepted, which are common, and which a wheel spells."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import combinations, groupby
from pathlib import Path

SHORTEST = 3
LONGEST = 7

_ACCENT = re.compile("[\u0300-\u036f]")
_ENTRY = re.compile(r"(\d)(\D*)")
_HERE = Path(__file__).resolve().parent
# An installed package carries the lists inside it; a checkout keeps them at the top.
WORDLISTS = _HERE / "wordlists" if (_HERE / "wordlists").is_dir() else _HERE.parents[1] / "wordlists"


def fold(text: str) -> str:
    """Lower case without accents: `Maçã` is `maca`."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", text.lower()))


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


def _selections(wheel: str) -> set[str]:
    """Every way to take enough letters for a word from a wheel, each in sorted order: 99 at most."""
    letters = sorted(fold(wheel))
    return {"".join(taken) for size in range(SHORTEST, LONGEST + 1) for taken in combinations(letters, size)}


class Lexicon:
    """A word list. Every method takes words in any case, with or without accents, and lists come back folded."""

    def __init__(self, packed: str, common: Iterable[str], starting_wheels: Iterable[str], version: str) -> None:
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

    def __contains__(self, word: str) -> bool:
        return self.spelling(word) is not None

    def spelling(self, word: str) -> str | None:
        """The commonest way to write a word, accents included, or None if it is not accepted."""
        folded = fold(word)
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
        return _by_sorted_letters({fold(word) for line in self._lines.values() for word in _unpack(line)})


@cache
def load_lexicon() -> Lexicon:
    """The game's own word list, read once."""
    accepted, common, starting, version = (
        (WORDLISTS / f"{name}.txt").read_text(encoding="utf-8")
        for name in ("accepted", "common", "starting", "version")
    )
    return Lexicon(accepted, common.split(), starting.split(), version.strip())
