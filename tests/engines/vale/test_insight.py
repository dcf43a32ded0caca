from engines.vale.insight import insight
from tests.engines.vale.games import random_game, scripted


def test_feature_shows_its_worth_now_and_if_closed():
    seen = insight(scripted(("F", 0, -1, 1, "village:N")).view())
    [village] = [feature for feature in seen.features if feature.feature == "village"]
    assert (village.points, village.if_closed, village.owners) == (3, 6, (0,))
    assert seen.projected == (3, 0)


def test_cell_is_dead_when_neither_the_pile_nor_the_tile_in_hand_fits_it():
    assert insight(scripted(then="UV").view()).dead == ((0, -1),)
    assert insight(scripted(then="EV").view()).dead == ()
    assert insight(scripted(then="EB").view()).dead == ((-1, 0), (1, 0))


def test_finished_game_projects_its_own_scores():
    game = random_game(seed=1)
    seen = insight(game.view())
    assert (list(seen.projected), seen.dead, seen.remaining) == (game.scores, (), {})
