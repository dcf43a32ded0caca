"""Which words count toward the guarantee that a wheel always spells enough."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from engines.forja.lexicon import Lexicon


class WordCount(Protocol):
    """A `Lexicon` counts every common word. Other rules count fewer."""

    def count_common(self, wheel: str, /) -> int: ...


@dataclass(frozen=True, slots=True)
class Unspent:
    """Counts the common words that are left to whichever player has the fewest."""

    lexicon: Lexicon
    spent: Sequence[Collection[str]]
    """The words that each player has used."""

    def count_common(self, wheel: str, /) -> int:
        words = set(self.lexicon.playable(wheel, common=True))
        return min(len(words.difference(own)) for own in self.spent)
