"""Who meets whom in a cup, and who is ahead. Entrants are numbers from 0, strongest first. Points are in halves."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

LARGEST_ROUND_ROBIN = 6
WIN, DRAW, LOSS = 2, 1, 0
_NOBODY = -1


class Pairing(NamedTuple):
    first: int
    """Moves first."""
    second: int | None
    """None for a bye."""
    first_halves: int | None = None
    second_halves: int | None = None
    played: bool = True
    """False for a bye, and for a walkover against someone who has withdrawn."""


class Place(NamedTuple):
    entrant: int
    place: int
    halves: int
    buchholz: int
    """The sum of the points of everyone that the entrant was paired with."""


def system_for(entrants: int) -> Literal["round_robin", "swiss"]:
    return "round_robin" if entrants <= LARGEST_ROUND_ROBIN else "swiss"


def rounds_for(entrants: int) -> int:
    if system_for(entrants) == "round_robin":
        return entrants - 1 + entrants % 2
    return math.ceil(math.log2(entrants)) + 1


def pair_round(number: int, entrants: int, active: Collection[int], earlier: Sequence[Pairing]) -> list[Pairing]:
    """The pairings of a round, counted from 1. There are none if the cup is over."""
    if number > rounds_for(entrants) or len(active) < 2:
        return []
    if system_for(entrants) == "round_robin":
        return _round_robin(number - 1, entrants, active, first_move_balance(earlier))
    return _swiss(sorted(active), earlier)


def _bye(entrant: int) -> Pairing:
    return Pairing(entrant, None, WIN, None, played=False)


def _round_robin(index: int, entrants: int, active: Collection[int], first_moves: Counter[int]) -> list[Pairing]:
    """The circle method: one place stays fixed, and the others turn by one each round."""
    circle = entrants - 1 + entrants % 2
    fixed = [index, circle] if index % 2 else [circle, index]
    turning = [
        [(index + step) % circle, (index - step) % circle][:: 1 if step % 2 else -1]
        for step in range(1, circle // 2 + 1)
    ]
    pairings = []
    for first, second in [fixed, *turning]:
        present = [entrant for entrant in (first, second) if entrant in active]
        if len(present) == 2:
            # The circle shares first moves out evenly, until a withdrawal takes some of its games away.
            swap = len(active) < entrants and first_moves[first] > first_moves[second]
            pairings.append(Pairing(second, first) if swap else Pairing(first, second))
        elif present and entrants in (first, second):  # an odd field has one empty place
            pairings.append(_bye(present[0]))
        elif present:
            pairings.append(Pairing(first, second, WIN * (first in active), WIN * (second in active), played=False))
    return pairings


def _swiss(active: Sequence[int], earlier: Sequence[Pairing]) -> list[Pairing]:
    """The cheapest way to pair everyone with no repeat and no second bye. If there is none, the cup is over."""
    import networkx  # it takes a while to import, and most servers never run a Swiss cup

    points, first_moves = points_of(earlier), first_move_balance(earlier)
    met = {frozenset((each.first, _NOBODY if each.second is None else each.second)) for each in earlier}

    def cost(a: int, b: int) -> int:
        if b == _NOBODY:
            return 100_000 * points[a] - a  # the bye goes to the weakest of those who are last
        both_due_the_same = first_moves[a] * first_moves[b] > 0
        must_not_clash = both_due_the_same and min(abs(first_moves[a]), abs(first_moves[b])) >= 2
        # Within one score, the upper half meets the lower half.
        spread = abs(abs(a - b) - len(active) // 2)
        return 10**9 * must_not_clash + 10_000 * (points[a] - points[b]) ** 2 + 1000 * both_due_the_same + spread

    field = [*active, _NOBODY] if len(active) % 2 else active
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost(a, b)) for a, b in itertools.combinations(field, 2) if {a, b} not in met)
    pairs = sorted(
        sorted(pair, key=lambda entrant: (first_moves[entrant], entrant))
        for pair in networkx.min_weight_matching(graph)
    )
    if 2 * len(pairs) < len(field):
        return []
    return [_bye(max(pair)) if _NOBODY in pair else Pairing(pair[0], pair[1]) for pair in pairs]


def points_of(pairings: Sequence[Pairing]) -> Counter[int]:
    points: Counter[int] = Counter()
    for each in pairings:
        points[each.first] += each.first_halves or 0
        if each.second is not None:
            points[each.second] += each.second_halves or 0
    return points


def first_move_balance(pairings: Sequence[Pairing]) -> Counter[int]:
    """How many more games each entrant has begun than answered."""
    balance: Counter[int] = Counter()
    for each in pairings:
        if each.played and each.second is not None:
            balance[each.first] += 1
            balance[each.second] -= 1
    return balance


def places(entrants: int, pairings: Sequence[Pairing]) -> list[Place]:
    """Most points first. Buchholz breaks ties in a Swiss cup, and the games among those tied in a round robin."""
    points, buchholz, among_tied = points_of(pairings), Counter[int](), Counter[int]()
    for each in pairings:
        if each.second is not None:
            buchholz[each.first] += points[each.second]
            buchholz[each.second] += points[each.first]
            if points[each.first] == points[each.second]:
                among_tied += points_of([each])
    tie_break = buchholz if system_for(entrants) == "swiss" else among_tied
    marks = [(points[entrant], tie_break[entrant]) for entrant in range(entrants)]
    ranked = (
        Place(n, 1 + sum(other > mark for other in marks), points[n], buchholz[n]) for n, mark in enumerate(marks)
    )
    return sorted(ranked, key=lambda place: (place.place, place.entrant))
