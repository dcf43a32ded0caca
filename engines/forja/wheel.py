"""The seven letters, what they spell, and the guarantee that they always spell enough."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from engines.forja.constants import GUARANTEED_WORDS, VOWELS
from engines.forja.dice import Dice, shuffled
from engines.forja.guarantee import WordCount
from engines.forja.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Wheel:
    letters: str
    wildcard: int | None = None
    """The place that also stands for any vowel."""

    @classmethod
    def starting(cls, lexicon: Lexicon, dice: Dice) -> Self:
        word = lexicon.starting_wheels[dice.below(len(lexicon.starting_wheels))]
        while (letters := "".join(shuffled(word, dice))) == word:
            pass
        return cls(letters)

    def with_letter(self, index: int, letter: str) -> "Wheel":
        return Wheel(self.letters[:index] + letter + self.letters[index + 1 :], self.wildcard)

    def readings(self) -> list[str]:
        """The letters as they stand, then with the wildcard as each vowel."""
        if self.wildcard is None:
            return [self.letters]
        return [self.letters, *(self.with_letter(self.wildcard, vowel).letters for vowel in VOWELS)]

    def spells(self, word: str) -> bool:
        needed = Counter(word)
        return any(needed <= Counter(letters) for letters in self.readings())

    def words(self, lexicon: Lexicon, *, common: bool = False) -> list[str]:
        """Every word that the wheel spells, in alphabetical order."""
        return sorted({word for letters in self.readings() for word in lexicon.playable(letters, common=common)})

    def keeps_guarantee(self, lexicon: WordCount) -> bool:
        # The wildcard is left out of the count: it is a gift on top of the guarantee, never a reason for a worse wheel.
        return lexicon.count_common(self.letters) >= GUARANTEED_WORDS
