"""What a word is worth, and how that is counted out."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from engines.forja.constants import LETTER_VALUES, MULTIPLIERS
from engines.forja.lexicon import fold
from engines.forja.upgrades import SCORING_RULES, Play, Term, Upgrade


class Step(NamedTuple):
    """An upgrade that fired. Its amount multiplies the terms `triple` and `last`, and adds to the others."""

    upgrade: Upgrade
    term: Term
    amount: int


@dataclass(frozen=True, slots=True)
class Breakdown:
    letters: int
    """The sum of the letters' values, before any upgrade."""
    multiplier: int
    """The multiplier for the word's length, before any upgrade."""
    steps: tuple[Step, ...]

    @property
    def points(self) -> int:
        letters = self.letters + sum(self._amounts(Term.LETTERS))
        multiplier = self.multiplier + sum(self._amounts(Term.MULTIPLIER))
        triple = prod(self._amounts(Term.TRIPLE))
        bonus = sum(self._amounts(Term.BONUS))
        last = prod(self._amounts(Term.LAST))
        return (letters * multiplier * triple + bonus) * last

    def _amounts(self, term: Term) -> list[int]:
        return [step.amount for step in self.steps if step.term is term]


def breakdown(word: str, upgrades: Iterable[str] = (), *, links: int = 0, last_play: bool = False) -> Breakdown:
    """Count out any 3 to 7 letters; whether they make a word is the lexicon's business."""
    play = Play(fold(word), links, last_play)
    if len(play.word) not in MULTIPLIERS or not set(play.word) <= LETTER_VALUES.keys():
        raise ValueError(f"{word!r} is not {min(MULTIPLIERS)} to {max(MULTIPLIERS)} letters")
    held = {Upgrade(upgrade) for upgrade in upgrades}
    steps = tuple(
        Step(upgrade, term, amount)
        for upgrade, (term, rule) in SCORING_RULES.items()
        if upgrade in held and (amount := rule(play))
    )
    return Breakdown(sum(LETTER_VALUES[letter] for letter in play.word), MULTIPLIERS[len(play.word)], steps)


def score(word: str, upgrades: Iterable[str] = (), *, links: int = 0, last_play: bool = False) -> int:
    """A word's points.

    >>> score("zebra")
    28
    >>> score("zebra", {"lucky_z", "chain", "last_bullet"}, links=1, last_play=True)
    216
    """
    return breakdown(word, upgrades, links=links, last_play=last_play).points
