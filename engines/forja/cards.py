"""The cards offered between rounds."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from engines.forja.constants import GUARANTEED_WORDS, LETTER_WEIGHTS, MOST_UPGRADES, OFFER_SIZE, VOWELS, WHEEL_SIZE
from engines.forja.dice import Dice, shuffled, weighted_draws
from engines.forja.guarantee import WordCount
from engines.forja.upgrades import LUCKY_LETTER, Upgrade
from engines.forja.wheel import Wheel


@dataclass(frozen=True, slots=True)
class LetterCard:
    letter: str
    index: int

    def apply(self, wheel: Wheel) -> Wheel:
        return wheel.with_letter(self.index, self.letter)


@dataclass(frozen=True, slots=True)
class UpgradeCard:
    upgrade: Upgrade
    index: int | None = None
    """The place that becomes the wildcard, or that turns into Z. No other upgrade touches the wheel."""

    def apply(self, wheel: Wheel) -> Wheel:
        if self.index is None:
            return wheel
        if self.upgrade is Upgrade.WILDCARD:
            return replace(wheel, wildcard=self.index)
        return wheel.with_letter(self.index, LUCKY_LETTER)


Card = LetterCard | UpgradeCard


def deal(wheel: Wheel, held: Collection[str], lexicon: WordCount, dice: Dice) -> tuple[Card, ...]:
    """Three different cards that keep the guarantee: upgrades first, if there is room for one, then letters.

    Under cold rules the wheel itself may have run low. Then only the cards that restore it are offered, and if there
    are not three of those, the letters that leave the most words make up the number.
    """
    upgrades: list[UpgradeCard] = []
    if len(held) < MOST_UPGRADES:
        wanted = 1 + dice.below(OFFER_SIZE - 1)
        safe = (
            card for card in _upgrade_cards(wheel, held, lexicon, dice) if card.apply(wheel).keeps_guarantee(lexicon)
        )
        upgrades += islice(safe, wanted)
    letters = chain(letter_cards(wheel, lexicon, dice), _next_best_letters(wheel, lexicon))
    return (*upgrades, *islice(letters, OFFER_SIZE - len(upgrades)))


def _upgrade_cards(wheel: Wheel, held: Collection[str], lexicon: WordCount, dice: Dice) -> Iterator[UpgradeCard]:
    # All ten are shuffled, held or not, so that two players of one seed meet the upgrades in the same order.
    for upgrade in shuffled(list(Upgrade), dice):
        if upgrade in held:
            continue
        if upgrade is Upgrade.WILDCARD:
            yield UpgradeCard(upgrade, dice.below(WHEEL_SIZE))
        elif upgrade is not Upgrade.LUCKY_Z or LUCKY_LETTER in wheel.letters:
            yield UpgradeCard(upgrade)
        elif (index := place_for_z(wheel, lexicon)) is not None:
            yield UpgradeCard(upgrade, index)


def place_for_z(wheel: Wheel, lexicon: WordCount) -> int | None:
    """The consonant whose loss leaves the most common words (the first, on a tie), if it leaves enough."""
    with_z = {i: wheel.with_letter(i, LUCKY_LETTER) for i, letter in enumerate(wheel.letters) if letter not in VOWELS}
    safe = [index for index, changed in with_z.items() if changed.keeps_guarantee(lexicon)]
    return max(safe, key=lambda index: lexicon.count_common(with_z[index].letters), default=None)


def letter_cards(wheel: Wheel, lexicon: WordCount, dice: Dice) -> Iterator[LetterCard]:
    # Each card brings another letter: two cards that put an R in place of one A or the other would be the same card.
    for letter in weighted_draws(LETTER_WEIGHTS, dice):
        for index in shuffled(range(WHEEL_SIZE), dice):
            if wheel.letters[index] != letter and wheel.with_letter(index, letter).keeps_guarantee(lexicon):
                yield LetterCard(letter, index)
                break


def _next_best_letters(wheel: Wheel, lexicon: WordCount) -> Iterator[LetterCard]:
    """The letters that cannot restore the guarantee, each in its best place, from the most words to the fewest."""

    def words(card: LetterCard) -> int:
        return lexicon.count_common(card.apply(wheel).letters)

    best = [
        max((LetterCard(letter, index) for index, old in enumerate(wheel.letters) if old != letter), key=words)
        for letter in LETTER_WEIGHTS
    ]
    yield from sorted((card for card in best if words(card) < GUARANTEED_WORDS), key=words, reverse=True)
