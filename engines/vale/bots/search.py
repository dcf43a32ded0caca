"""The search: the best-looking moves race each other through playouts, and the slow ones drop out."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from engines.vale.board import Board
from engines.vale.bots import endgame
from engines.vale.bots.playout import Playouts
from engines.vale.bots.state import SearchState
from engines.vale.bots.utility import WinningChance
from engines.vale.bots.value import Option, lead, options
from engines.vale.grid import AROUND, cell_at
from engines.vale.moves import Move


class Effort(NamedTuple):
    work: int
    """The most that a move may take, in placements valued times players: more players mean more pieces to value."""
    candidates: int
    depth: int
    """In turns."""


BASE_GAME = Effort(work=13_000, candidates=12, depth=3)
WITH_EXPANSIONS = Effort(work=8_000, candidates=8, depth=2)
"""Expansions make a game longer and each placement slower to value, so a move gets less."""

_WINDOW = 4.0
"""A move that looks this many points worse than the best is no candidate."""
_SHUFFLES = 6
_FIRST_LOOK = 3
"""How many playouts a move's own value counts for."""
_LAG = 6.0
"""A candidate drops out once its total trails by this times the root of the playouts, about two standard errors."""


def best_move(state: SearchState, kind: str, rng: Random, effort: Effort | None = None) -> Move:
    if state.left <= endgame.TILES:
        return endgame.best_move(state, kind)
    effort = effort or (WITH_EXPANSIONS if state.position.rules.expansions else BASE_GAME)
    # Moves of exactly equal value are nearly always the same idea in another place, so one of them stands for all.
    by_lead: dict[float, Option] = {}
    for option in options(state, kind):
        by_lead.setdefault(option.lead, option)
    found = list(by_lead.values())[: effort.candidates]
    candidates = [option for option in found if option.lead >= found[0].lead - _WINDOW]
    return _race(state, kind, candidates, rng, effort).move


def _quiet_cells(board: Board, candidates: Sequence[Option]) -> set[int]:
    """All but one of the open cells that are away from the candidates, and at no end of a feature that matters.

    They are the same for every candidate, so leaving them out of the playouts favours none.
    """
    cells = [cell_at(option.move.placement.x, option.move.placement.y) for option in candidates]
    busy = {cell + step for cell in cells for step in (0, *AROUND)}
    for root in [*board.pieces, *(root for cell in cells for root in board.facing(cell))]:
        if board.parts[root].feature == "mill":
            busy.update(board.gaps_around(root))
        elif board.parts[root].feature != "pasture":
            busy.update(board.ends(root))
    for cell in board.openings:
        if sum(root in board.pieces for root in board.facing(cell)) > 1:
            busy.add(cell)
    return set([cell for cell in board.openings if cell not in busy][1:])


def _race(state: SearchState, kind: str, candidates: Sequence[Option], rng: Random, effort: Effort) -> Option:
    utility = WinningChance(lead(candidates[0].expected, state.position.current), state.left)
    playouts, running = Playouts(state, _quiet_cells(state.position.board, candidates), utility), list(candidates)
    work = effort.work // state.players
    totals = {option.move: _FIRST_LOOK * playouts.lead_after(kind, option, ()) for option in candidates}
    # Every candidate meets the same tiles, so that luck cancels out of the comparison.
    for rounds, tiles in enumerate(sample_futures(state, rng, effort.depth), _FIRST_LOOK + 1):
        if len(running) == 1:
            break
        for option in running:
            totals[option.move] += playouts.lead_after(kind, option, tiles)
        running.sort(key=lambda option: -round(totals[option.move], 6))
        # The field shrinks by the same factor for each equal share of the work, and is down to one when it is spent.
        room = max(1, ceil(len(candidates) ** (1 - playouts.work / work)))
        cut = totals[running[0].move] - _LAG * sqrt(rounds)
        running = [option for option in running[:room] if totals[option.move] >= cut]
    return running[0]


def sample_futures(state: SearchState, rng: Random, depth: int) -> Iterator[list[str]]:
    """Orders in which the next tiles may come.

    They are the rotations of a few shuffles, so no tile comes twice in the same turn until every tile has come once.
    Tiles of an earlier stack, such as the river's, still come first.
    """
    stack_of = {kind: index for index, stack in enumerate(state.position.rules.stacks()) for kind in stack}
    pile = [kind for kind, copies in state.remaining.items() for _ in range(copies)]
    for _ in range(_SHUFFLES):
        rng.shuffle(pile)
        for start in range(len(pile)):
            yield sorted(pile[start:] + pile[:start], key=lambda kind: stack_of.get(kind, 0))[:depth]
