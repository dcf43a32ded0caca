from itertools import islice
from random import Random

import pytest

from engines.vale import Game
from engines.vale.bots import make_bot
from engines.vale.bots.playout import Playouts
from engines.vale.bots.search import Effort, best_move, sample_futures
from engines.vale.bots.state import SearchState
from engines.vale.bots.utility import WinningChance
from engines.vale.bots.value import lead, options
from tests.engines.vale.games import ALL, after, legal_moves, pile_of, random_game, random_moves, scripted


def minimax(game):
    """Seat 0's final lead under best play, by trying everything. With one tile to come, the pile hides nothing."""
    if game.finished:
        return game.scores[0] - game.scores[1]
    return (min if game.current else max)(minimax(after(game, move)) for move in legal_moves(game))


def played_greedily(game):
    while not game.finished:
        game = after(game, options(SearchState(game.view()), game.tile)[0].move)
    return game.scores[0] - game.scores[1]


@pytest.mark.parametrize("seed", [0, 1, 19, 24, 28, 50, 51, 54])
def test_hard_is_exact_in_the_last_two_turns(seed):
    pile = pile_of(seed)[:10]
    game = Game.replay(2, pile, random_moves(2, pile, seed)[:-2])
    assert minimax(after(game, make_bot("hard").choose(game.view()))) == minimax(game)


@pytest.mark.parametrize("rest", ["C", "CCC", "CCCCC", "CUCCCC"])
def test_search_copes_with_tiles_that_will_fit_nowhere(rest):
    game = scripted(("E", 0, -1, 2), then="B" + rest)
    assert make_bot("hard").choose(game.view()).spot in ("mill", "pasture:NNW")


@pytest.mark.parametrize(("players", "expansions"), [(2, ()), (3, ALL), (5, ()), (6, ALL)])
def test_search_leaves_the_position_as_it_was(players, expansions):
    game = random_game(players, 40, players, expansions)
    state = SearchState(game.view())
    before = [(option.move, option.lead) for option in options(state, game.tile)]
    assert best_move(state, game.tile, Random(0), Effort(work=600, candidates=4, depth=3)) in legal_moves(game)
    assert [(option.move, option.lead) for option in options(state, game.tile)] == before


def test_repeated_playout_reaches_the_same_lead_for_no_work():
    game = random_game(1, 30)
    state = SearchState(game.view())
    playouts, best = Playouts(state), options(state, game.tile)[0]
    first, work = playouts.lead_after(game.tile, best, "UEV"), playouts.work
    assert first != lead(best.expected, game.current)
    assert playouts.lead_after(game.tile, best, "UEV") == first
    assert playouts.work == work


def test_a_playout_reuses_what_placements_gained_after_another_move():
    game = random_game(1, 30)
    state = SearchState(game.view())
    (best, second, *_), warm, cold = options(state, game.tile), Playouts(state), Playouts(state)
    warm.lead_after(game.tile, best, "U")
    warm.work = 0
    for playouts in (warm, cold):
        playouts.lead_after(game.tile, second, "U")
    assert warm.work < cold.work / 2


def test_a_playout_to_the_end_of_the_pile_gives_the_final_lead():
    game = Game(2, "EUV")
    state = SearchState(game.view())
    best = options(state, "E")[0]
    assert Playouts(state).lead_after("E", best, "UV") == pytest.approx(played_greedily(game), abs=1e-5)


@pytest.mark.parametrize(("now", "prefers_the_gamble"), [(8, False), (-8, True)])
def test_a_bot_gambles_only_when_it_is_behind(now, prefers_the_gamble):
    worth = WinningChance(now, tiles_left=6)
    assert ((worth(now + 10, 6) + worth(now - 10, 6)) / 2 > worth(now, 6)) is prefers_the_gamble


def test_points_still_count_in_a_game_that_is_decided():
    worth = WinningChance(90, tiles_left=4)
    assert worth(95, 4) - worth(90, 4) > 0.5


def test_each_turn_of_the_sampled_futures_sees_the_whole_pile_once():
    state = SearchState(Game(2, "BUUUVVE").view())
    futures = list(islice(sample_futures(state, Random(0), depth=4), 6))
    assert [sorted(turn) for turn in zip(*futures, strict=True)] == [list("EUUUVV")] * 4


def test_sampled_futures_lay_the_river_then_its_lake_then_the_rest():
    state = SearchState(Game(2, ["R2", "R3", "R4", "R10", "B", "U"], ["river"]).view())
    for future in islice(sample_futures(state, Random(0), depth=4), 5):
        assert (sorted(future[:2]), future[2]) == (["R3", "R4"], "R10")
