import random
from collections import Counter

import pytest

from app.groups.cups.pairing import DRAW, LOSS, WIN, Pairing, first_move_balance, pair_round, places, rounds_for


def play_cup(entrants, rng, withdrawal_chance):
    active, played, rounds = set(range(entrants)), [], 0
    while paired := pair_round(rounds + 1, entrants, active, played):
        rounds += 1
        seated = [entrant for each in paired for entrant in each[:2] if entrant in active]
        assert sorted(seated) == sorted(active), "everyone who is still in has exactly one pairing"
        for each in paired:
            first, second = rng.choice([(WIN, LOSS), (WIN, LOSS), (LOSS, WIN), (DRAW, DRAW), (LOSS, LOSS)])
            played.append(each._replace(first_halves=first, second_halves=second) if each.played else each)
        active -= {entrant for entrant in active if rng.random() < withdrawal_chance}
    return played, rounds, active


@pytest.mark.parametrize("entrants", range(2, 65))
def test_nobody_meets_twice_or_has_two_byes_and_first_moves_are_balanced(entrants):
    rng = random.Random(entrants)
    for withdrawal_chance in (0, 0.15, 0.3) * 5 if entrants <= 12 else [(0, 0.15)[entrants % 3 > 0]]:
        played, rounds, active = play_cup(entrants, rng, withdrawal_chance)
        assert max(Counter(frozenset(each[:2]) for each in played).values()) == 1
        assert max(map(abs, first_move_balance(played).values())) <= (
            1 if entrants <= 6 and not withdrawal_chance else 2
        )
        if len(active) >= min(entrants, 2 * rounds_for(entrants)):
            assert rounds == rounds_for(entrants)


@pytest.mark.parametrize("entrants", range(2, 7))
def test_in_a_round_robin_everyone_meets_everyone(entrants):
    played, _, _ = play_cup(entrants, random.Random(0), 0)
    assert sum(each.played for each in played) == entrants * (entrants - 1) // 2


def test_a_swiss_cup_pairs_the_upper_half_with_the_lower_then_winners_with_winners():
    first = pair_round(1, 8, range(8), [])
    assert [each[:2] for each in first] == [(0, 4), (1, 5), (2, 6), (3, 7)]
    second = pair_round(2, 8, range(8), [each._replace(first_halves=WIN, second_halves=LOSS) for each in first])
    assert all((each.first < 4) == (each.second < 4) for each in second)


def test_buchholz_breaks_a_tie_in_a_swiss_cup():
    # 0 and 1 have one win each. The player whom 0 beat went on to win a game, and the one whom 1 beat did not.
    played = [Pairing(0, 2, WIN, LOSS), Pairing(1, 3, WIN, LOSS), Pairing(2, 4, WIN, LOSS)]
    ranked = {each.entrant: each for each in places(7, played)}
    assert [(ranked[n].halves, ranked[n].buchholz, ranked[n].place) for n in (0, 1)] == [(2, 2, 1), (2, 0, 3)]
