from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.vale.bots.network import Network, tuned
from engines.vale.bots.odds import Odds
from engines.vale.bots.pieces import KINDS
from engines.vale.bots.position import Position
from engines.vale.bots.value import Appraisal, lead, options
from tests.engines.vale.games import QUICK, SEATS, SEEDS, after, random_game, scripted


def expected(position):
    return Appraisal(position, Odds(position.remaining, position.players, position.current), tuned()).expected()


@QUICK
@given(SEATS, SEEDS, st.integers(0, 66))
def test_updating_the_claims_that_a_move_touches_equals_valuing_afresh(players, seed, turns):
    game = random_game(seed, turns, players)
    position = Position(game.view())
    for option in options(position, game.tile):
        with position.trying(option.play):
            assert option.expected == pytest.approx(expected(position))


def test_value_of_the_last_move_is_the_final_score():
    game = random_game(seed=2, turns=70)
    found = options(Position(game.view()), game.tile)
    assert [option.expected for option in found] == [after(game, option.play.move()).scores for option in found]


def test_village_is_worth_less_when_no_remaining_tile_fits_its_gap():
    turns = ("F", 0, -1, 1, "village:N"), ("B", 0, 1, 0), ("F", 0, -2, 1)
    hopeful, hopeless = (lead(expected(Position(scripted(*turns, then=p * 5).view())), 0) for p in ("UVEB", "UVVB"))
    assert hopeful > hopeless + 3


def test_guard_in_hand_is_worth_less_as_the_pile_shrinks():
    def price(pile):
        position = Position(scripted(then=pile).view())
        position.supply = [2, 3]
        poorer = lead(expected(position), 0)
        position.supply = [3, 3]
        return lead(expected(position), 0) - poorer

    assert price("UVEN" * 15) > price("UVEN") + 1


def test_lead_is_mostly_over_the_best_rival():
    assert lead([50, 40], 0) == 10
    assert lead([50, 40, 0], 0) == pytest.approx(10, abs=0.5)
    assert lead([50, 39, 20], 0) > lead([50, 40, 19], 0)


def test_chance_of_a_wanted_tile_is_the_share_of_hands_that_hold_one():
    odds = Odds({"A": 2, "L": 1, "X": 4}, players=2, mover=1)
    assert odds.turns == [3, 4]
    wanted = odds.count(1 << KINDS.index("A") | 1 << KINDS.index("L"))
    hands = list(combinations("AALXXXX", 3))
    assert odds.chances[0][wanted] == pytest.approx(sum(set(hand) != {"X"} for hand in hands) / len(hands))


def test_network_is_a_layer_of_rectified_sums():
    network = Network({"hidden": [[1, 2], [-3, 1]], "bias": [0.5, 0], "output": [[2, -1], [7, 7]]})
    assert network([1.0, 2.0]) == pytest.approx((2 * 5.5, -5.5))
