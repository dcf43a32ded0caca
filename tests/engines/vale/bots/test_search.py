from itertools import islice
from random import Random

import pytest

from engines.vale import Game
from engines.vale.bots import make_bot
from engines.vale.bots.playout import Playouts
from engines.vale.bots.search import Effort, best_move, sample_futures
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import lead, options
from tests.engines.vale.games import ALL, after, legal_moves, pile_of, random_game, random_moves, scripted


def minimax(game):
    """Seat 0's final lead under best play, by trying everything. With one tile to come, the pile hides nothing."""
    if game.finished:
        return game.scores[0] - game.scores[1]
    return (min if game.current else max)(minimax(after(game, move)) for move in legal_moves(game))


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


def test_repeated_playout_reaches_the_same_lead_for_less_work():
    game = random_game(1, 30)
    state = SearchState(game.view())
    playouts, best = Playouts(state), options(state, game.tile)[0]
    first, work = playouts.lead_after(game.tile, best, "UEV"), playouts.work
    assert first != lead(best.expected, game.current)
    assert playouts.lead_after(game.tile, best, "UEV") == first
    assert playouts.work - work < work / 2


def test_each_turn_of_the_sampled_futures_sees_the_whole_pile_once():
    state = SearchState(Game(2, "BUUUVVE").view())
    futures = list(islice(sample_futures(state, Random(0), depth=4), 6))
    assert [sorted(turn) for turn in zip(*futures, strict=True)] == [list("EUUUVV")] * 4


def test_sampled_futures_lay_the_river_then_its_lake_then_the_rest():
    state = SearchState(Game(2, ["R2", "R3", "R4", "R10", "B", "U"], ["river"]).view())
    for future in islice(sample_futures(state, Random(0), depth=4), 5):
        assert (sorted(future[:2]), future[2]) == (["R3", "R4"], "R10")
