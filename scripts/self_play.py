"""Games in which every seat takes the move of the best value, written down as the networks' inputs after each turn."""

import random
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engines.vale import EXPANSIONS, PLAYERS, Game, Rules, Scoring
from engines.vale.bots.goods import goods_points
from engines.vale.bots.network import Layers, networks_from
from engines.vale.bots.signals import INPUTS, guards_in
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Appraisal, Option, Term, options, shortage
from engines.vale.grid import cell_at

Floats = NDArray[np.float32]
Indexes = NDArray[np.intp]

JITTER = 0.25
"""Points of noise on each move's value, so that near-equal moves all get played."""
EXPLORATION = 0.03
"""How often a move is picked at random, so that the networks also see what bad ones lead to."""


@dataclass(frozen=True)
class PlayedGame:
    """A *slot* is one seat after one turn: `turn * players + seat`. A *row* is one use of a network, in one slot.

    Rows are numbered in the order of play. The arrays after `rows` have one entry for each.
    """

    known: Floats
    """By turn and seat: the part of the value that no network gives. The last turn's is the final scores."""
    explored: NDArray[np.bool_]
    """By turn: whether the move was picked at random, and so says nothing about the position before it."""
    signals: dict[str, Floats]
    rows: dict[str, Indexes]
    """By network: the numbers of the rows whose signals those are."""
    slots: Indexes
    shortages: Floats
    points_now: Floats
    successors: Indexes
    """The row of the same claim one turn later; -1 if the claim was paid, or the row is not a claim."""
    paid: Floats
    """What a claim was paid in the next turn, with the worth of the pieces that came home."""
    groups: Indexes
    """For a claim, its own row, or the first of those that it merges with in the next turn. -1 for any other row."""


@dataclass
class _Row:
    term: Term
    slot: int
    shortage: float
    successor: int = -1
    paid: float = 0.0
    group: int = -1


def table_for(number: int, rng: random.Random) -> tuple[Rules, int]:
    """The rules and the players of a training game. Most are base games for two, as most real ones are."""
    if number % 16 < 11:
        return Rules.of(), 2
    if number % 16 < 13:
        return Rules.of(EXPANSIONS), 2
    if number % 16 == 13:
        return Rules.of(), rng.choice(PLAYERS[1:])
    return Rules.of([name for name in EXPANSIONS if rng.random() < 0.6]), rng.choice([2, 2, 3, *PLAYERS])


def play(weights: Mapping[str, Layers], seed: int, number: int, corrected: bool = True) -> PlayedGame:
    """`corrected` says whether the bots follow their rules of thumb as well as the networks."""
    rng, networks = random.Random(f"train:{seed}:{number}"), networks_from(weights)
    rules, players = table_for(number, rng)
    game = Game(players, rules.shuffled_pile(f"train:{seed}:{number}", []), rules.expansions)
    state = SearchState(game.view())
    known: list[list[float]] = []
    explored: list[bool] = []
    rows: list[_Row] = []
    claims: list[int] = []
    while kind := game.tile:
        seat, first = game.current, len(rows)
        explored.append(rng.random() < EXPLORATION)
        move = _choose(options(state, kind, networks, corrected), explored[-1], rng).move
        state.position.push(kind, move)
        scorings = game.play(move) + game.final_scorings
        appraisal = Appraisal(state, seat, networks)
        if game.finished:
            known.append(list(map(float, game.scores)))
        else:
            rows += _rows(state, appraisal, first_slot=len(known) * players)
            known.append(_known(state, rows[first:]))
        _follow(claims, rows, first, scorings, state, None if game.finished else appraisal)
        claims = [number for number in range(first, len(rows)) if rows[number].term.root is not None]
        state.remaining = game.view().remaining
    return _as_arrays(known, explored, rows)


def _choose(found: list[Option], exploring: bool, rng: random.Random) -> Option:
    if exploring:
        return rng.choice(found)
    return max(found[:8], key=lambda option: option.lead + rng.gauss(0, JITTER))


def _rows(state: SearchState, appraisal: Appraisal, first_slot: int) -> list[_Row]:
    position = state.position
    shortages = [shortage(guards_in(position.rules, hand)) for hand in position.hands]
    return [
        _Row(term, first_slot + term.seat, 0.0 if term.network == "hand" else shortages[term.seat])
        for term in appraisal.terms(position.second_turn)
    ]


def _known(state: SearchState, rows: list[_Row]) -> list[float]:
    position = state.position
    goods = goods_points(position.rules, tuple(position.goods), state.left)
    known = [score + worth for score, worth in zip(position.scores, goods, strict=True)]
    for row in rows:
        known[row.term.seat] += row.term.known
    return known


def _follow(
    claims: list[int],
    rows: list[_Row],
    first: int,
    scorings: list[Scoring],
    state: SearchState,
    after: Appraisal | None,
) -> None:
    """Say what became of the last turn's claims: each goes on as one of the rows from `first`, or was paid."""
    board = state.position.board
    following = {(row.term.root, row.term.seat): number for number, row in enumerate(rows[first:], first)}
    scored = {board.features_at(cell_at(*scoring.parts[0][:2]))[scoring.parts[0].spot]: scoring for scoring in scorings}
    groups: dict[tuple[int, int], int] = {}
    for number in claims:
        claim = rows[number]
        root, seat = board.root(claim.term.root or 0), claim.term.seat
        claim.group = groups.setdefault((root, seat), number)
        if root not in scored:
            claim.successor = following[root, seat]
            continue
        claim.paid = sum(payout.points for payout in scored[root].payouts if payout.seat == seat)
        if after:
            hand, home = state.position.hands[seat], [p.piece for p in scored[root].pieces if p.seat == seat]
            without = {piece: held - home.count(piece) for piece, held in hand.items()}
            claim.paid += after.hand_worth(seat, hand) - after.hand_worth(seat, without)


def _as_arrays(known: list[list[float]], explored: list[bool], rows: list[_Row]) -> PlayedGame:
    numbers = {name: [number for number, row in enumerate(rows) if row.term.network == name] for name in INPUTS}
    return PlayedGame(
        known=np.array(known, dtype=np.float32),
        explored=np.array(explored),
        signals={
            name: np.array([rows[n].term.signals for n in numbers[name]], dtype=np.float32).reshape(-1, len(inputs))
            for name, inputs in INPUTS.items()
        },
        rows={name: np.array(numbers[name], dtype=np.intp) for name in INPUTS},
        slots=np.array([row.slot for row in rows], dtype=np.intp),
        shortages=np.array([row.shortage for row in rows], dtype=np.float32),
        points_now=np.array([row.term.known for row in rows], dtype=np.float32),
        successors=np.array([row.successor for row in rows], dtype=np.intp),
        paid=np.array([row.paid for row in rows], dtype=np.float32),
        groups=np.array([row.group for row in rows], dtype=np.intp),
    )
