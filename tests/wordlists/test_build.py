import pytest

from wordlists import build
from wordlists.hunspell import Affixes

AFFIXES = """
FORBIDDENWORD !
PFX R Y 2
PFX R 0 re [^r]
PFX R 0 re- r
SFX S Y 2
SFX S 0 s [aeiou]
SFX S ão ões ão
"""


def test_committed_lists_are_what_the_build_gives():
    for name, text in build.build().items():
        assert (build.HERE / name).read_bytes() == text.encode(), "run: python -m wordlists.build"


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        (["mar/S"], "mar"),
        (["toque/RS"], "toque toques retoque"),  # retoques is too long
        (["leão/S", "leãos/!"], "leão leões"),
        (["rede/R"], "rede"),
        (["Ana/S", "bem-te-vi", "etc./S"], ""),
    ],
)
def test_affixes_expand_to_short_lower_case_words(entries, words):
    assert Affixes(AFFIXES, longest=7).expand(entries) == set(words.split())


def test_an_edit_that_is_no_playable_word_is_named(tmp_path, monkeypatch):
    (tmp_path / "edits").mkdir()
    (tmp_path / "edits" / "added.txt").write_text("# A comment\nmaçã printar/a Recife ok caminhos\n", encoding="utf-8")
    monkeypatch.setattr(build, "HERE", tmp_path)
    with pytest.raises(build.BadEdit, match=r"added\.txt.*: Recife caminhos ok$"):
        build.read_edits("added")
