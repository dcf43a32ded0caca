"""Games for tests to start from: scripted, or played at random from a seed."""

import random

from hypothesis import settings
from hypothesis import strategies as st

from engines.vale import PILE, PLAYERS, Game, Move, Placement

QUICK = settings(max_examples=25, derandomize=True, deadline=None, database=None)
SEEDS = st.integers(0, 2**32)
SEATS = st.sampled_from(PLAYERS)


def scripted(*turns, then="B", players=2):
    """Each turn is (kind, x, y, rotation) and perhaps a spot. The pile goes on with `then`; "" ends the game."""
    game = Game(players, "".join(turn[0] for turn in turns) + then)
    for _, x, y, rotation, *spot in turns:
        game.play(Move(Placement(x, y, rotation), spot[0] if spot else None))
    return game


def pile_of(seed):
    return "".join(random.Random(seed).sample(PILE, len(PILE)))


def random_moves(players, pile, seed):
    game, rng, moves = Game(players, pile), random.Random(seed), []
    while not game.finished:
        placement = rng.choice(game.placements())
        game.place(placement)
        # Mostly no guard, so that some are still in hand late in the game.
        spot = rng.choice([None, *game.spots()]) if rng.random() < 0.5 else None
        game.guard(spot)
        moves.append(Move(placement, spot))
    return moves


def random_game(seed, turns=None, players=2):
    """A real pile after so many random turns, or at its end."""
    pile = pile_of(seed)
    return Game.replay(players, pile, random_moves(players, pile, seed)[:turns])


def legal_moves(game):
    moves = []
    for placement in game.placements():
        laid = game.copy()
        laid.place(placement)
        moves += [Move(placement, spot) for spot in (None, *laid.spots())]
    return moves


def after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def everything_about(game):
    return (
        *(game.view(), game.turn, game.left, game.discarded, game.finished, game.pending),
        *(sorted(game.placements()), game.spots(), game.points_by_feature),
    )
