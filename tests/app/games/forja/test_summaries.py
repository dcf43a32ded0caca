import pytest

from engines.forja.lexicon import fold
from tests.app.games.forja.matches import erratic_game


@pytest.mark.parametrize("seed", range(8))
def test_the_summaries_show_every_word_of_the_record(seed):
    """/verify accuses a record whose words are not those that the browser was shown, even of a player who left."""
    game = erratic_game(seed)
    shown = [
        sorted((player["seat"], fold(played["word"])) for player in summary["players"] for played in player["words"])
        for summary in game.match.history(None)["summaries"]
    ]
    assert shown == [
        sorted((move["seat"], move["word"]) for move in each["moves"] if move["type"] == "word")
        for each in game.record()["rounds"]
    ]
