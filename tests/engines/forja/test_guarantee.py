"""Properties of thousands of seeded runs on the real word list."""

from collections import Counter
from functools import cache

from engines.forja import LetterCard, Phase, UpgradeCard, load_lexicon
from tests.engines.forja.random_runs import stories


def states():
    for start, moves in stories():
        yield start
        yield from (move.after for move in moves if not move.refusal)


def offers():
    return (run for run in states() if run.phase is Phase.PICK)


@cache
def common_words(letters):
    return len(load_lexicon().playable(letters, common=True))


def test_no_wheel_played_on_has_fewer_than_15_common_words():
    assert min(common_words(run.round.wheel.letters) for run in states()) >= 15


def test_no_card_offered_would_leave_fewer_than_15_common_words():
    left = [common_words(card.apply(run.round.wheel).letters) for run in offers() for card in run.cards]
    assert len(left) > 10_000
    assert min(left) == 15


def test_an_offer_is_three_different_cards_of_the_right_sorts():
    for run in offers():
        sorts = Counter(type(card) for card in run.cards)
        assert len(set(run.cards)) == 3
        assert sorts[LetterCard] >= 1
        assert (sorts[UpgradeCard] >= 1) == (len(run.round.upgrades) < 4)


def test_no_card_is_held_already_or_changes_nothing():
    for run in offers():
        for card in run.cards:
            if isinstance(card, UpgradeCard):
                assert card.upgrade not in run.round.upgrades
            else:
                assert card.letter != run.round.wheel.letters[card.index]


def test_a_run_starts_on_a_starting_word_scrambled():
    words = {"".join(sorted(word)): word for word in load_lexicon().starting_wheels}
    for start, _ in stories():
        letters = start.round.wheel.letters
        assert words["".join(sorted(letters))] != letters
