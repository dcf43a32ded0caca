from itertools import islice
from random import Random

import pytest

from engines.vale import Game
from engines.vale.bots import make_bot
from engines.vale.bots.playout import Playouts
from engines.vale.bots.position import Position
from engines.vale.bots.search import best_play, sample_futures
from engines.vale.bots.value import lead, options
from tests.engines.vale.games import after, legal_moves, pile_of, random_game, random_moves, scripted


def minimax(game):
    """Seat 0's final lead under best play, by trying everything. With one tile to come, the pile hides nothing."""
    if game.finished:
        return game.scores[0] - game.scores[1]
    return (min if game.current else max)(minimax(after(game, move)) for move in legal_moves(game))


# In all but the first two of these games, the move that looks best is not.
@pytest.mark.parametrize("seed", [0, 1, 19, 24, 28, 50, 51, 54])
def test_hard_is_exact_in_the_last_two_turns(seed):
    pile = pile_of(seed)[:10]
    game = Game.replay(2, pile, random_moves(2, pile, seed)[:-2])
    assert minimax(after(game, make_bot("hard").choose(game.view()))) == minimax(game)


@pytest.mark.parametrize("rest", ["C", "CCC", "CCCCC", "CUCCCC"])
def test_search_copes_with_tiles_that_will_fit_nowhere(rest):
    game = scripted(("E", 0, -1, 2), then="B" + rest)
    assert make_bot("hard").choose(game.view()).spot in ("mill", "pasture:NNW")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_search_leaves_the_position_as_it_was(players):
    game = random_game(players, 40, players)
    position = Position(game.view())
    before = [(option.play, option.lead) for option in options(position, game.tile)]
    assert best_play(position, game.tile, Random(0), work=1000).move() in legal_moves(game)
    assert [(option.play, option.lead) for option in options(position, game.tile)] == before


def test_repeated_playout_reaches_the_same_lead_for_less_work():
    game = random_game(1, 30)
    position = Position(game.view())
    playouts, best = Playouts(position), options(position, game.tile)[0]
    first, work = playouts.lead_after(best, "UEV"), playouts.work
    assert first != lead(best.expected, game.current)
    assert playouts.lead_after(best, "UEV") == first
    assert playouts.work - work < work / 2


def test_each_turn_of_the_sampled_futures_sees_the_whole_pile_once():
    position = Position(Game(2, "BUUUVVE").view())
    futures = list(islice(sample_futures(position, Random(0), depth=4), 6))
    assert [sorted(turn) for turn in zip(*futures, strict=True)] == [list("EUUUVV")] * 4
