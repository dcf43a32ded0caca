"""What a word is worth, and how that is counted out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engines.forja.constants import LETTER_VALUES, MULTIPLIERS
from engines.forja.lexicon import fold
from engines.forja.upgrades import SCORING_RULES, AnyUpgrade, Play, Term, Upgrade

TERM_ORDER = {term: place for place, term in enumerate(Term)}
FACTORS = frozenset({Term.TRIPLE, Term.LAST})


class Step(NamedTuple):
    """An upgrade that fired. Its amount multiplies the terms `triple` and `last`, and adds to the others."""

    upgrade: AnyUpgrade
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
        terms = [self.letters, self.multiplier, 1, 0, 1]
        for _, term, amount in self.steps:
            place = TERM_ORDER[term]
            terms[place] = terms[place] * amount if term in FACTORS else terms[place] + amount
        letters, multiplier, triple, bonus, last = terms
        return (letters * multiplier * triple + bonus) * last


@lru_cache(maxsize=256)
def _rules_of(upgrades: tuple[str, ...]) -> list[tuple[Upgrade, Term, Callable[[Play], int]]]:
    held = set(map(Upgrade, upgrades))
    return [(upgrade, term, rule) for upgrade, (term, rule) in SCORING_RULES.items() if upgrade in held]


def breakdown(word: str, upgrades: Iterable[str] = (), *, links: int = 0, last_play: bool = False) -> Breakdown:
    """Count out any 3 to 7 letters; whether they make a word is the lexicon's business."""
    play = Play(fold(word), links, last_play)
    if len(play.word) not in MULTIPLIERS or not set(play.word) <= LETTER_VALUES.keys():
        raise ValueError(f"{word!r} is not {min(MULTIPLIERS)} to {max(MULTIPLIERS)} letters")
    rules = _rules_of(tuple(upgrades))
    steps = tuple([Step(upgrade, term, amount) for upgrade, term, rule in rules if (amount := rule(play))])
    return Breakdown(sum(map(LETTER_VALUES.__getitem__, play.word)), MULTIPLIERS[len(play.word)], steps)


def score(word: str, upgrades: Iterable[str] = (), *, links: int = 0, last_play: bool = False) -> int:
    """A word's points.

    >>> score("zebra")
    28
    >>> score("zebra", {"lucky_z", "chain", "last_bullet"}, links=1, last_play=True)
    216
    """
    return breakdown(word, upgrades, links=links, last_play=last_play).points
