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


def test_slang_is_accepted_everyday_words_are_common_and_fragments_are_not():
    words = load_lexicon()
    assert all(
        word in words
        for word in ("daora", "cringe", "nerfar", "nerfou", "upar", "zuera", "stalkar", "lho", "soo", "amos")
    )
    assert all(
        map(words.is_common, ("pix", "cuscuz", "paçoca", "picanha", "chuchu", "aipim", "rúcula", "ama", "pega", "leva"))
    )
    assert not any(map(words.is_common, ("lho", "soo", "amos", "sois")))


def test_the_first_releases_list_can_be_had_again_word_for_word():
    first = load_lexicon().as_of("e5dec99a52ba")
    accepted = first.accepted()
    assert (len(accepted), sum(map(first.is_common, accepted)), len(first.starting_wheels)) == (169_938, 10_735, 1501)
    assert ("daora" in first, first.is_common("lho"), first.is_common("pix")) == (False, True, False)
    assert load_lexicon().as_of("unknown") is None


def test_a_word_that_the_host_accepts_is_not_common_and_leaves_the_games_own_list_alone():
    wider = load_lexicon().accepting(["xablau"])
    assert (wider.spelling("XABLAU"), wider.is_common("xablau"), "xablau" in load_lexicon()) == ("xablau", False, False)
