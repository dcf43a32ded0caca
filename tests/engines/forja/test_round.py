from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from engines.forja import (
    Generator,
    LetterCard,
    Lexicon,
    Reason,
    Refused,
    Round,
    Upgrade,
    UpgradeCard,
    Wheel,
    deal,
    load_lexicon,
    target,
)
from engines.forja.constants import LETTER_WEIGHTS

WORDS = load_lexicon()
WHEEL = Wheel("amorest")


def played(words, wheel=WHEEL, **fields):
    result = Round(wheel, **fields)
    for word in words.split():
        result = result.play(word, WORDS)
    return result


def refusal(action, *arguments):
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value.reason


def made_up(*groups):
    """A lexicon with 15 anagrams of each group of letters, so a wheel keeps the guarantee iff it holds a group."""
    return Lexicon.from_words("".join(word) for group in groups for word in list(permutations(group))[:15])


def test_targets_rise_by_a_quarter_rounded_up_to_five_after_round_eight():
    assert [target(number) for number in range(1, 13)] == [30, 45, 60, 80, 100, 125, 155, 195, 245, 310, 390, 490]


def test_a_word_spends_a_play():
    after = played("amor")
    assert (after.points, after.plays_left, after.over) == (4, 5, False)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("mrt", Reason.NOT_A_WORD),
        ("as", Reason.NOT_A_WORD),
        ("casa", Reason.NOT_ON_WHEEL),
        ("arma", Reason.NOT_ON_WHEEL),
        ("ROMÃ", Reason.ALREADY_PLAYED),
    ],
)
def test_a_refused_word_says_why(word, reason):
    assert refusal(played("roma").play, word, WORDS) is reason


def test_a_round_ends_the_moment_it_reaches_the_target():
    after = played("mortes metro")  # 6 × 3 + 5 × 2 = 28
    assert not after.over
    after = after.play("mar", WORDS)
    assert after.passed
    assert refusal(after.play, "ser", WORDS) is Reason.ROUND_OVER
    assert refusal(after.discard, 0, WORDS, Generator(0)) is Reason.ROUND_OVER


def test_a_round_is_lost_when_six_plays_fall_short():
    after = played("mar ser ter som tom ato")
    assert (after.over, after.passed) == (True, False)


def test_a_word_may_be_played_again_in_the_next_round():
    assert played("mortes").following(UpgradeCard(Upgrade.CHAIN)).play("mortes", WORDS).points == 18


def test_a_chain_grows_by_one_link_a_word_and_starts_again_when_broken():
    after = played("mar rota ato som mês", number=8, upgrades=(Upgrade.CHAIN,))
    assert [points for _, points in after.words] == [3, 4 * 2, 3 * 3, 3, 3 * 2]


def test_a_chain_links_through_accents_and_survives_a_discard():
    after = played("romã", upgrades=(Upgrade.CHAIN,)).with_discard(5, "l")
    assert after.judge("ato", WORDS).points == 3 * 2


def test_a_chain_does_not_cross_rounds():
    assert played("mar", upgrades=(Upgrade.CHAIN,)).following(LetterCard("l", 5)).links("rota") == 0


def test_the_last_bullet_triples_the_sixth_play_alone():
    after = played("mar ser ter som tom ato", upgrades=(Upgrade.LAST_BULLET,))
    assert [points for _, points in after.words] == [3, 3, 3, 3, 3, 9]


def test_the_saver_counts_the_round_in_which_it_is_picked_and_each_one_after():
    second = played("mortes mostra").following(UpgradeCard(Upgrade.SAVER))
    assert second.points == 4 * 20
    assert second.play("mar", WORDS).following(LetterCard("l", 5)).points == 5 * 20


def test_a_round_takes_a_word_even_if_the_head_start_passes_the_target():
    waiting = Round(WHEEL, head_start=100)
    assert not waiting.over
    assert waiting.play("mar", WORDS).passed


def test_the_wildcard_is_its_own_letter_or_any_one_vowel():
    wheel = Wheel("amorest", wildcard=6)
    assert all(wheel.spells(word) for word in ("arma", "rio", "uma", "tom"))
    assert not any(wheel.spells(word) for word in ("tia", "amara", "sol"))


def test_the_wildcard_stays_when_its_letter_changes_and_a_word_scores_by_its_own_letters():
    after = Round(WHEEL).following(UpgradeCard(Upgrade.WILDCARD, 6)).with_discard(6, "x")
    assert after.judge("rio", WORDS).points == 3
    assert after.following(LetterCard("v", 6)).wheel == Wheel("amoresv", wildcard=6)


@pytest.mark.parametrize(("upgrades", "discards"), [((), 2), ((Upgrade.SECOND_CHANCE,), 3)])
def test_discards_run_out_and_come_back_next_round(upgrades, discards):
    now = Round(WHEEL, upgrades=upgrades)
    for _ in range(discards):
        now = now.discard(0, WORDS, Generator(0))
    assert now.plays_left == 6
    assert refusal(now.discard, 0, WORDS, Generator(0)) is Reason.NO_DISCARDS
    assert now.following(LetterCard("a", 0)).discards_left == discards


def test_a_discard_draws_another_letter_by_how_often_letters_occur():
    lexicon = made_up("more")
    drawn = Counter(Round(WHEEL).draw(0, lexicon, Generator(seed)) for seed in range(5000))
    others = sum(LETTER_WEIGHTS.values()) - LETTER_WEIGHTS["a"]
    assert "a" not in drawn
    for letter in "eoscvz":
        assert drawn[letter] / 5000 == pytest.approx(LETTER_WEIGHTS[letter] / others, abs=0.012)


def test_a_discard_finds_the_one_rare_letter_that_keeps_the_guarantee():
    assert Round(WHEEL).draw(0, made_up("amor", "wmor"), Generator(0)) == "w"


def test_a_discard_that_cannot_keep_the_guarantee_is_refused_even_with_a_wildcard():
    for wheel in (WHEEL, replace(WHEEL, wildcard=0)):
        assert refusal(Round(wheel).discard, 0, made_up("amor"), Generator(0)) is Reason.NO_SAFE_LETTER


def lucky_z_cards(wheel, lexicon):
    dealt = (card for seed in range(60) for card in deal(wheel, (), lexicon, Generator(seed)))
    return {card for card in dealt if isinstance(card, UpgradeCard) and card.upgrade is Upgrade.LUCKY_Z}


def test_lucky_z_takes_the_consonant_that_leaves_the_most_common_words():
    (card,) = lucky_z_cards(WHEEL, made_up("amor", "amot", "aort"))
    assert card.apply(WHEEL).letters == "amorezt"


def test_lucky_z_leaves_a_wheel_that_has_a_z_alone():
    assert lucky_z_cards(Wheel("amorezt"), WORDS) == {UpgradeCard(Upgrade.LUCKY_Z)}


def test_lucky_z_is_not_offered_if_it_would_break_the_guarantee():
    assert lucky_z_cards(WHEEL, made_up("mrst")) == set()


def test_missed_words_are_the_common_ones_not_played_best_first():
    lexicon = Lexicon.from_words(["mar", "amor", "metro", "mortes", "casa"], common=["mar", "amor", "metro", "casa"])
    assert Round(WHEEL).play("amor", lexicon).missed(lexicon) == [("metro", 10), ("mar", 3)]
