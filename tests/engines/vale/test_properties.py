"""What holds in every game."""

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.vale_flood_fill import FloodFillGame
from engines.vale import GUARDS, PILE, Game, IllegalMove, Move, Placement
from engines.vale.tiles import DISTINCT_FACES, FACES
from tests.engines.vale.games import QUICK, SEATS, SEEDS, everything_about, pile_of, random_game, random_moves

TURNS = st.integers(0, 65)
SPOTS = sorted({part.spot for faces in FACES.values() for face in faces for part in face.parts})


@QUICK
@given(SEATS, SEEDS)
def test_guards_and_tiles_are_conserved(players, seed):
    game = Game(players, pile_of(seed))
    for move in random_moves(players, pile_of(seed), seed):
        game.play(move)
        standing = [guard.seat for guard in game.guards]
        assert [standing.count(seat) + game.supply[seat] for seat in range(players)] == [GUARDS] * players
        assert min(game.supply) >= 0
        assert game.turn + len(game.discarded) + bool(game.tile) + game.left == len(PILE)


@QUICK
@given(SEATS, SEEDS)
def test_every_point_is_accounted_for_by_a_scoring(players, seed):
    game = Game(players, pile_of(seed))
    scorings = [scoring for move in random_moves(players, pile_of(seed), seed) for scoring in game.play(move)]
    scorings += game.final_scorings
    assert game.scores == [sum(s.points for s in scorings if seat in s.owners) for seat in range(players)]
    assert game.scores == [sum(points.values()) for points in game.points_by_feature]


@QUICK
@given(SEEDS, TURNS, st.data())
def test_illegal_move_changes_nothing(seed, turns, data):
    moves = random_moves(2, pile_of(seed), seed)
    game = Game.replay(2, pile_of(seed), moves[:turns])
    before = everything_about(game)
    anywhere = st.builds(Placement, st.integers(-6, 6), st.integers(-6, 6), st.integers(-1, 4))
    tries = st.builds(Move, anywhere | st.sampled_from(game.placements()), st.sampled_from(SPOTS))
    for move in data.draw(st.lists(tries, min_size=10, max_size=20)):
        trial = game.copy()
        try:
            trial.play(move)
        except IllegalMove:
            assert everything_about(trial) == before
            game = trial
    for move in moves[turns:]:
        game.play(move)
    assert everything_about(game) == everything_about(random_game(seed))


@QUICK
@given(SEEDS, TURNS)
def test_placements_are_exactly_those_that_are_accepted(seed, turns):
    game = random_game(seed, turns)
    near = {(x + dx, y + dy) for _, (x, y, _) in game.view().tiles for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    accepted = []
    for placement in [Placement(x, y, face.rotation) for x, y in near for face in DISTINCT_FACES[game.tile]]:
        try:
            game.copy().place(placement)
        except IllegalMove:
            continue
        accepted.append(placement)
    assert sorted(accepted) == sorted(game.placements())


@QUICK
@given(SEATS, SEEDS)
def test_replay_gives_the_same_game_as_one_with_take_backs(players, seed):
    moves, game = random_moves(players, pile_of(seed), seed), Game(players, pile_of(seed))
    for move in moves:
        game.place(game.placements()[-1])
        game.take_back()
        game.play(move)
    assert everything_about(game) == everything_about(Game.replay(players, pile_of(seed), moves))


@QUICK
@given(SEATS, SEEDS, TURNS)
def test_copy_plays_on_like_a_replay_and_leaves_the_original_alone(players, seed, turns):
    moves, game = random_moves(players, pile_of(seed), seed), random_game(seed, turns, players)
    twin = game.copy()
    for each in (twin, game):
        assert everything_about(each) == everything_about(random_game(seed, turns, players))
        for move in moves[turns:]:
            each.play(move)
        assert everything_about(each) == everything_about(random_game(seed, players=players))


@QUICK
@given(SEATS, SEEDS)
def test_engine_agrees_with_a_flood_fill_at_every_turn(players, seed):
    game, plain = Game(players, pile_of(seed)), FloodFillGame(players, pile_of(seed))
    for placement, spot in random_moves(players, pile_of(seed), seed):
        assert (game.tile, game.supply, sorted(game.placements())) == (plain.tile, plain.supply, plain.placements())
        game.place(placement)
        plain.place(placement)
        assert game.spots() == plain.spots()
        game.guard(spot)
        plain.guard(spot)
        assert game.scores == plain.scores
