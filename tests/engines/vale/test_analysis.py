import pytest

from engines.vale import Game, Move, Placement
from engines.vale.analysis import analyse_turn
from engines.vale.bots import make_bot
from tests.engines.vale.games import after, legal_moves, random_game, scripted


def test_leaving_a_large_village_open_costs_what_closing_it_would_have_added():
    turns = ("F", 0, -1, 1, "village:N"), ("B", 0, 1, 0), ("F", 0, -2, 1), ("B", 0, 2, 0)
    played = Move(Placement(0, 3, 2), None)
    analysis = analyse_turn(scripted(*turns, then="EUVUVB").view(), played)
    assert (analysis.seat, analysis.played, analysis.better.placement) == (0, played, (0, -3, 2))
    assert analysis.cost == pytest.approx(2 * 6 - 5, abs=3)


def test_better_move_names_its_piece():
    # The pasture touches three closed villages, so the pig is worth 3, and nothing else on the last tile as much.
    turns = ("H", 0, -1, 0, "pasture:ENE"), ("H", 0, -2, 0), ("B", 1, -1, 0), ("B", 1, -2, 0), ("E", 0, -3, 2)
    game = scripted(*turns, ("U", -1, 0, 0), then="E", expansions=["traders"])
    analysis = analyse_turn(game.view(), Move(Placement(2, -1, 1), None))
    assert (analysis.better.piece, analysis.cost) == ("pig", 3)


def test_best_move_costs_nothing():
    view = random_game(1, 25, players=3).view()
    analysis = analyse_turn(view, make_bot("medium").choose(view))
    assert (analysis.seat, analysis.better, analysis.cost, len(analysis.projected)) == (1, None, 0, 3)


def test_last_turn_is_judged_by_the_final_scores():
    game = random_game(seed=2, turns=70)
    leads = {move: after(game, move).scores[0] - after(game, move).scores[1] for move in legal_moves(game)}
    worst = min(leads, key=leads.get)
    analysis = analyse_turn(game.view(), worst)
    assert list(analysis.projected) == after(game, worst).scores
    assert analysis.cost == leads[analysis.better] - leads[worst] == max(leads.values()) - leads[worst]


@pytest.mark.parametrize("move", [((5, 5, 0), None), ((2, 0, 4), None), ((2, 0, 0), "mill"), ((-1, 0, 0), "trail:E")])
def test_illegal_move_is_not_analysed(move):
    game = scripted(("U", 1, 0, 0, "trail:E"), then="UV")
    with pytest.raises(ValueError, match="not legal"):
        analyse_turn(game.view(), Move(*move))


def test_finished_game_has_no_turn_to_analyse():
    with pytest.raises(ValueError, match="before its tile is placed"):
        analyse_turn(Game(2, "").view(), Move(Placement(1, 0, 0), None))
