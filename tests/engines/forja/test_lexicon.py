import random
from collections import Counter

import pytest

from engines.forja.lexicon import WORDLISTS, Lexicon, fold, load_lexicon, pack


@pytest.mark.parametrize("text", ["maçã", "MAÇÃ", "Maca", "mac\u0327a\u0303"])
def test_case_and_accents_fold_away(text):
    assert fold(text) == "maca"
    assert text in load_lexicon()


def test_packing_shares_the_start_of_the_previous_word():
    assert pack(["macaco", "maca", "maçã", "asa"]) == "asa3\nmac3a2çã2caco\n"


def test_a_word_is_shown_by_its_first_spelling():
    words = Lexicon.from_words(["maçã", "maca", "órgão"], common=["órgão"])
    assert [words.spelling(word) for word in ("MACA", "orgao", "mac", "")] == ["maçã", "órgão", None, None]
    assert (words.is_common("orgao"), words.is_common("maçã")) == (True, False)


def test_a_wheel_uses_each_letter_at_most_once():
    words = Lexicon.from_words(["asa", "assa", "casa", "saco", "sol"], common=["casa", "sol"])
    assert words.playable("aacosxz") == ["asa", "casa", "saco"]
    assert words.playable("aacosxz", common=True) == ["casa"]
    assert words.count_common("aacosxz") == 1


def test_look_up_finds_what_a_scan_finds():
    lexicon, chance = load_lexicon(), random.Random(1)
    common = {word: Counter(word) for word in (WORDLISTS / "common.txt").read_text().split()}
    for wheel in chance.sample(lexicon.starting_wheels, 20):
        letters = Counter(wheel)
        assert lexicon.playable(wheel, common=True) == [word for word, needs in common.items() if needs <= letters]


def test_plurals_conjugations_and_loanwords_are_accepted():
    words = "aulas atiro reajo fomos pães órgãos põe têm ideia irmãs app chef drone rap selfie printou busão"
    assert [word for word in words.split() if word not in load_lexicon()] == []


def test_abbreviations_numerals_names_and_english_are_refused():
    words = "etc jan http cpf xiv xii iii kkk the you carlos um caminhos ab-c ca5a"
    assert [word for word in words.split() if word in load_lexicon()] == []


@pytest.mark.parametrize("word", ["merda", "porra", "bicha", "negrão", "pedro", "maria", "machine", "false"])
def test_obscenities_names_and_english_may_be_played_but_are_not_common(word):
    assert word in load_lexicon()
    assert not load_lexicon().is_common(word)


def test_starting_wheels_are_many_different_and_rich():
    lexicon = load_lexicon()
    wheels = lexicon.starting_wheels
    assert len({"".join(sorted(wheel)) for wheel in wheels}) == len(wheels) >= 1000
    assert all(len(wheel) == 7 and lexicon.is_common(wheel) and lexicon.count_common(wheel) >= 15 for wheel in wheels)
