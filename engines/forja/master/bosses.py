"""The bosses of rounds 3, 6 and 8. Each bends one rule, and has its own share of the round's target."""

from collections.abc import Sequence
from enum import StrEnum

from engines.forja.constants import MASTER
from engines.forja.dice import Generator, Stream, shuffled

MIDDLE_LENGTH = 5


class Boss(StrEnum):
    REQUIRED_LETTER = "required_letter"
    FROZEN_LETTER = "frozen_letter"
    NO_PLURALS = "no_plurals"
    NO_INFINITIVES = "no_infinitives"
    LONG_ONLY = "long_only"
    SHORT_ONLY = "short_only"
    NO_DISCARDS = "no_discards"
    FEW_PLAYS = "few_plays"
    WALL = "wall"
    NEW_INITIALS = "new_initials"
    NEW_LENGTHS = "new_lengths"
    THIEF = "thief"

    def forbids(self, word: str, letter: str, earlier: Sequence[str]) -> bool:
        """`letter` is the one that the boss requires or freezes, and `earlier` has the round's words so far."""
        match self:
            case Boss.REQUIRED_LETTER | Boss.FROZEN_LETTER:
                return (letter in word) == (self is Boss.FROZEN_LETTER)
            case Boss.NO_PLURALS | Boss.NO_INFINITIVES:
                return word.endswith("s" if self is Boss.NO_PLURALS else "r")
            case Boss.LONG_ONLY | Boss.SHORT_ONLY:
                return len(word) < MIDDLE_LENGTH if self is Boss.LONG_ONLY else len(word) > MIDDLE_LENGTH
            case Boss.NEW_INITIALS:
                return bool(earlier) and earlier[-1][0] == word[0]
            case Boss.NEW_LENGTHS:
                return bool(earlier) and len(earlier[-1]) == len(word)
        return False


def bosses_of(seed: int) -> dict[int, Boss]:
    """A run's three bosses, by round. They are known from its start."""
    return dict(zip(MASTER["boss_rounds"], shuffled(list(Boss), Generator(seed, Stream.BOSSES)), strict=False))
