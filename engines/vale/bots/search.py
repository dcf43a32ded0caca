"""The `hard` bot's search: the best-looking moves race each other through playouts, and the slow ones drop out."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from random import Random

from engines.vale.bots import endgame
from engines.vale.bots.playout import Playouts
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Option, options
from engines.vale.moves import Move

WORK = 28_000
"""The most that a move may take, in placements valued times players: more players mean more guards to value."""

_CANDIDATES = 12
_WINDOW = 5.0
"""A move that looks this many points worse than the best is no candidate."""
_DEPTH = 5
_SHUFFLES = 6
_FIRST_LOOK = 3
"""How many playouts a move's own value counts for."""
_LAG = 5.0
"""A candidate drops out once its total trails by this times the root of the playouts, about two standard errors."""


def best_move(state: SearchState, kind: str, rng: Random, work: int = WORK) -> Move:
    if state.left <= endgame.TILES:
        return endgame.best_move(state, kind)
    found = options(state, kind)[:_CANDIDATES]
    candidates = [option for option in found if option.lead >= found[0].lead - _WINDOW]
    return _race(state, kind, candidates, rng, work // state.players).move


def _race(state: SearchState, kind: str, candidates: Sequence[Option], rng: Random, work: int) -> Option:
    playouts, running = Playouts(state), list(candidates)
    totals = {option.move: _FIRST_LOOK * option.lead for option in candidates}
    # Every candidate meets the same tiles, so that luck cancels out of the comparison.
    for rounds, tiles in enumerate(sample_futures(state, rng, _DEPTH), _FIRST_LOOK + 1):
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
