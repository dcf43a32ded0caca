"""The upgrades. Of the classic ten, seven change a word's score, two change a round, and one lives on the wheel."""

from collections.abc import Callable, Collection
from enum import StrEnum
from typing import NamedTuple

from engines.forja.constants import LETTER_VALUES, UPGRADE_FIGURES, VOWELS

LUCKY_LETTER = "z"


class Upgrade(StrEnum):
    GOLDEN_VOWELS = "golden_vowels"
    RICH_CONSONANT = "rich_consonant"
    LONG_WORD = "long_word"
    CHAIN = "chain"
    THREE_FOR_ONE = "three_for_one"
    LUCKY_Z = "lucky_z"
    LAST_BULLET = "last_bullet"
    SAVER = "saver"
    WILDCARD = "wildcard"
    SECOND_CHANCE = "second_chance"


class MasterUpgrade(StrEnum):
    """The twenty more that only Forja do Mestre sells. Their rules are in `master.upgrades`."""

    TACK = "tack"
    SQUARE = "square"
    HORSESHOE = "horseshoe"
    MASTERPIECE = "masterpiece"
    FIRST_STRIKE = "first_strike"
    BATCH = "batch"
    VERB = "verb"
    TWINS = "twins"
    CHOIR = "choir"
    OPEN_MOUTH = "open_mouth"
    LADDER = "ladder"
    ECHO = "echo"
    APPRENTICE = "apprentice"
    COLLECTOR = "collector"
    SCRAP = "scrap"
    VETERAN = "veteran"
    HOARD = "hoard"
    GUILD = "guild"
    PATRON = "patron"
    BELLOWS = "bellows"


AnyUpgrade = Upgrade | MasterUpgrade


class Term(StrEnum):
    """The parts of `points = (letters × multiplier × triple + bonus) × last`."""

    LETTERS = "letters"
    MULTIPLIER = "multiplier"
    TRIPLE = "triple"
    BONUS = "bonus"
    LAST = "last"


class Play(NamedTuple):
    """All that a scoring rule may look at."""

    word: str
    links: int
    last_play: bool


def golden_vowels(play: Play) -> int:
    return sum(LETTER_VALUES[letter] for letter in play.word if letter in VOWELS)


def rich_consonant(play: Play) -> int:
    return max((LETTER_VALUES[letter] for letter in play.word if letter not in VOWELS), default=0)


def long_word(play: Play) -> int:
    figures = UPGRADE_FIGURES[Upgrade.LONG_WORD]
    return figures["multiplier"] if len(play.word) >= figures["length"] else 0


def chain(play: Play) -> int:
    return play.links * UPGRADE_FIGURES[Upgrade.CHAIN]["multiplier"]


def three_for_one(play: Play) -> int:
    figures = UPGRADE_FIGURES[Upgrade.THREE_FOR_ONE]
    return figures["factor"] if len(play.word) == figures["length"] else 0


def lucky_z(play: Play) -> int:
    return UPGRADE_FIGURES[Upgrade.LUCKY_Z]["bonus"] if LUCKY_LETTER in play.word else 0


def last_bullet(play: Play) -> int:
    return UPGRADE_FIGURES[Upgrade.LAST_BULLET]["factor"] if play.last_play else 0


# In the order that a score is counted out. A rule gives its amount for the term, or 0 when it does not fire.
SCORING_RULES: dict[Upgrade, tuple[Term, Callable[[Play], int]]] = {
    Upgrade.GOLDEN_VOWELS: (Term.LETTERS, golden_vowels),
    Upgrade.RICH_CONSONANT: (Term.LETTERS, rich_consonant),
    Upgrade.LONG_WORD: (Term.MULTIPLIER, long_word),
    Upgrade.CHAIN: (Term.MULTIPLIER, chain),
    Upgrade.THREE_FOR_ONE: (Term.TRIPLE, three_for_one),
    Upgrade.LUCKY_Z: (Term.BONUS, lucky_z),
    Upgrade.LAST_BULLET: (Term.LAST, last_bullet),
}


def saver(held: Collection[str], plays_left: int) -> int:
    """The points that the next round starts with."""
    return plays_left * UPGRADE_FIGURES[Upgrade.SAVER]["points"] if Upgrade.SAVER in held else 0


def second_chance(held: Collection[str]) -> int:
    """The extra discards in a round."""
    return UPGRADE_FIGURES[Upgrade.SECOND_CHANCE]["discards"] if Upgrade.SECOND_CHANCE in held else 0
