"""The bots keep a map of their own, which they can undo. It must always agree with the rules."""

from hypothesis import given
from hypothesis import strategies as st

from engines.vale import Game, Move, Placement
from engines.vale.bots.position import Position
from engines.vale.insight import insight
from tests.engines.vale.games import QUICK, SEATS, SEEDS, after, legal_moves, pile_of, random_game, random_moves


def picture(position):
    def drawn(region):
        whole = region.whole()
        return whole.feature, sorted(whole.ends.items()), whole.points(), sorted(whole.guards)

    openings = {
        cell: (opening.demand, sorted((ports, drawn(region)) for region, ports in opening.facing))
        for cell, opening in position.survey.openings.items()
    }
    return position.scores, position.supply, position.current, openings, sorted(map(drawn, position.survey.guarded()))


@QUICK
@given(SEATS, SEEDS)
def test_position_keeps_the_same_score_as_the_rules(players, seed):
    game = Game(players, pile_of(seed))
    position = Position(game.view())
    for move in random_moves(players, pile_of(seed), seed):
        assert (position.scores, position.supply, position.current) == (game.scores, game.supply, game.current)
        position.play(position.find(game.tile, move))
        game.play(move)
    assert position.final_scores() == game.scores


@QUICK
@given(SEEDS, st.integers(0, 65))
def test_plays_are_the_legal_moves(seed, turns):
    game = random_game(seed, turns)
    position = Position(game.view())
    plays = [play for cell, face in position.placements(game.tile) for play in position.plays(cell, face)]
    assert {position.find(game.tile, move) for move in legal_moves(game)} == set(plays)
    for play in plays[::7]:
        with position.trying(play):
            assert tuple(position.final_scores()) == insight(after(game, play.move()).view()).projected


@QUICK
@given(SEATS, SEEDS, st.integers(0, 55))
def test_undoing_a_line_of_play_gives_what_a_replay_does(players, seed, turns):
    moves = random_moves(players, pile_of(seed), seed)

    def explore(game, depth):
        assert picture(position) == picture(Position(game.view()))
        if depth:
            move = moves[game.turn]
            with position.trying(position.find(game.tile, move)):
                explore(after(game, move), depth - 1)
            assert picture(position) == picture(Position(game.view()))

    start = Game.replay(players, pile_of(seed), moves[:turns])
    position = Position(start.view())
    explore(start, depth=6)


def test_half_turn_of_a_symmetric_tile_is_the_same_play():
    position = Position(Game(2, "U").view())
    assert position.find("U", Move(Placement(1, 0, 2), "pasture:ESE")).move() == ((1, 0, 0), "pasture:ESE")
