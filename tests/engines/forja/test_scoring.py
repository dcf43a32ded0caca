import pytest

from engines.forja import Upgrade, breakdown, score


@pytest.mark.parametrize(
    ("word", "points"),
    [("rua", 3), ("pão", 4), ("Laço", 6), ("vinho", 13 * 2), ("janela", 13 * 3), ("xerifes", 17 * 5), ("kiwi", 18)],
)
def test_a_word_scores_its_letters_times_the_multiplier_for_its_length(word, points):
    assert score(word) == points


@pytest.mark.parametrize(
    ("upgrade", "word", "points"),
    [
        ("golden_vowels", "queda", (11 + 3) * 2),
        ("rich_consonant", "queda", (11 + 6) * 2),
        ("rich_consonant", "fava", 10 + 4),
        ("rich_consonant", "uai", 3),
        ("long_word", "janela", 13 * (3 + 2)),
        ("long_word", "vinho", 13 * 2),
        ("three_for_one", "luz", 11 * 3),
        ("three_for_one", "azul", 12),
        ("lucky_z", "azul", 12 + 30),
        ("lucky_z", "jazz", 22 + 30),
        ("lucky_z", "rua", 3),
        ("saver", "rua", 3),
        ("wildcard", "rua", 3),
        ("second_chance", "rua", 3),
    ],
)
def test_an_upgrade_changes_only_the_words_that_it_names(upgrade, word, points):
    assert score(word, {upgrade}) == points


def test_links_and_the_last_play_count_only_with_their_upgrades():
    assert score("vinho", links=2, last_play=True) == 13 * 2
    assert score("vinho", {"chain"}, links=2) == 13 * (2 + 2)
    assert score("vinho", {"last_bullet"}, last_play=True) == 13 * 2 * 3


def test_the_bonus_is_outside_the_triple_and_inside_the_last_play():
    assert score("luz", set(Upgrade), links=1, last_play=True) == ((11 + 1 + 8) * 2 * 3 + 30) * 3


def test_a_breakdown_names_the_upgrades_that_fired_in_the_order_of_the_formula():
    counted = breakdown("azul", ["lucky_z", "long_word", "golden_vowels"])
    assert (counted.letters, counted.multiplier) == (12, 1)
    assert counted.steps == (("golden_vowels", "letters", 2), ("lucky_z", "bonus", 30))


@pytest.mark.parametrize("text", ["", "oi", "caminhos", "a-b", "123"])
def test_only_three_to_seven_letters_have_a_score(text):
    with pytest.raises(ValueError, match="3 to 7 letters"):
        score(text)


def test_a_misspelt_upgrade_is_an_error():
    with pytest.raises(ValueError, match="golden"):
        score("rua", {"golden"})
