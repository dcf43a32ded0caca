"""Find the puzzles of Desafio do Dia in games between bots: `python -m scripts.mine_puzzles`.

A game gives one puzzle at most. The seed fixes the result, and the command goes on from the puzzles that it has found.
"""

import argparse
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engines.vale import PILE, Game, Move, View
from engines.vale.bots.casual import own_points
from engines.vale.bots.habits import Habits
from engines.vale.bots.network import weights_version
from engines.vale.bots.playout import Playouts
from engines.vale.bots.search import sample_futures
from engines.vale.bots.state import SearchState
from engines.vale.bots.value import Option, options
from engines.vale.puzzles import DIFFICULTIES, Puzzle

ROOT = Path(__file__).parents[1]
WEEKS = 53
TURNS = range(10, 64)
"""Earlier turns have little at stake, and later ones leave too few tiles to sample."""

PLAYER = Habits(attention=0.55, rivalry=0.8, pasture_time=50, eagerness=0.0)
"""It is fallible, so that it leaves chances, and is no level of the ladder, so that tuning those changes no puzzle."""

MARGIN = 3.0
"""The points by which the best move must beat every move that is not a solution."""
PROMISE = 3.5
"""It must look this much better before it is played out, because a first look tends to overrate the best move."""
TOLERANCE = 1.5
"""A move on the same cell that trails by less than this is a solution too."""
RIVALS = 4
"""How many of the best-looking other moves are played out against the solutions."""
PLAYOUTS = 32
DEPTH = 4

OBSCURITIES = (2.0, 3.0, 4.0, 6.0, 12.0, 25.0)
"""The `obscurity` at which each day after Monday begins."""


class Candidate(NamedTuple):
    turn: int
    view: View
    solutions: list[Move]
    difficulty: int


class Proof(NamedTuple):
    margin: float
    """The best move's mean lead over the rival that comes closest."""
    least: float
    """The lowest such lead over any rival, less two standard errors."""
    spread: float
    """The most by which another solution's mean differs from the best move's."""


def prove(view: View, solutions: Sequence[Move], seed: str) -> Proof:
    """Play out the solutions and their best-looking rivals, all with the same sampled tiles."""
    state, kind = SearchState(view), view.tile or ""
    found = {option.move: option for option in options(state, kind)}
    others = [option for option in found.values() if option.move not in solutions]
    playouts, futures = Playouts(state), list(islice(sample_futures(state, Random(seed), DEPTH), PLAYOUTS))
    best = [playouts.lead_after(kind, found[solutions[0]], tiles) for tiles in futures]

    def leads_over(option: Option) -> list[float]:
        return [lead - playouts.lead_after(kind, option, tiles) for lead, tiles in zip(best, futures, strict=True)]

    leads = [leads_over(rival) for rival in _rivals(others)]
    return Proof(
        margin=min(map(fmean, leads)),
        least=min(fmean(each) - 2 * stdev(each) / sqrt(len(each)) for each in leads),
        spread=max((abs(fmean(leads_over(found[move]))) for move in solutions[1:]), default=0.0),
    )


def _rivals(others: Sequence[Option]) -> list[Option]:
    """One for each placement, so that they are different ideas."""
    by_placement = {option.move.placement: option for option in reversed(others)}
    return sorted(by_placement.values(), key=lambda option: -option.lead)[:RIVALS]


def obscurity(state: SearchState, kind: str, best: Move) -> float:
    """How hard the move is to see: the placements that pay a beginner more, and a tenth of all that there are."""
    placements, paid = state.position.placements(kind), own_points(state, kind, best)
    lures = sum(any(own_points(state, kind, move) > paid for move in state.moves(kind, at)) for at in placements)
    return lures + len(placements) / 10


def _candidate(turn: int, view: View) -> Candidate | None:
    """The turn, if one cell looks clearly best before anything is played out."""
    state, kind = SearchState(view), view.tile or ""
    best, *others = options(state, kind)
    close = [option for option in others if option.lead > best.lead - PROMISE]
    if len({option.move.placement[:2] for option in others}) < RIVALS:
        return None
    if any(one.lead <= best.lead - TOLERANCE or one.move.placement[:2] != best.move.placement[:2] for one in close):
        return None
    difficulty = bisect(OBSCURITIES, obscurity(state, kind, best.move))
    return Candidate(turn, view, [option.move for option in (best, *close)], difficulty)


def puzzle_from_game(seed: int, number: int, wanted: set[int]) -> Puzzle | None:
    """The hardest proven puzzle of a wanted difficulty."""
    pile = "".join(Random(f"puzzles:{seed}:{number}").sample(PILE, len(PILE)))
    game, moves, candidates = Game(2, pile), [], []
    while not game.finished and game.turn < TURNS.stop:
        view = game.view()
        if game.turn in TURNS and (candidate := _candidate(game.turn, view)) and candidate.difficulty in wanted:
            candidates.append(candidate)
        moves.append(PLAYER.move(SearchState(view), view.tile or "", Random(f"{number}:{len(view.tiles)}")))
        game.play(moves[-1])
    for turn, view, solutions, difficulty in sorted(candidates, key=lambda each: (-each.difficulty, each.view.tile)):
        proof = prove(view, solutions, f"proof:{seed}:{number}:{turn}")
        if proof.margin >= MARGIN and proof.least >= TOLERANCE and proof.spread < TOLERANCE:
            return Puzzle(pile, tuple(moves[:turn]), tuple(solutions), round(proof.margin, 1), difficulty)
    return None


def mine(seed: int, weeks: int, log: Path) -> Iterator[Puzzle]:
    """Each line of the log is one game's puzzle, or empty if it had none."""
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    held: Counter[int] = Counter()
    for number in count():
        if not (wanted := {difficulty for difficulty in DIFFICULTIES if held[difficulty] < weeks}):
            return
        if number < len(lines):
            puzzle = Puzzle.from_json(lines[number]) if lines[number] else None
        else:
            puzzle = puzzle_from_game(seed, number, wanted)
            with log.open("a", encoding="utf-8") as file:
                print(puzzle.to_json() if puzzle else "", file=file)
        if puzzle:
            held[puzzle.difficulty] += 1
            yield puzzle


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "build/puzzles")
    parser.add_argument("--out", type=Path, default=ROOT / "engines/vale/puzzles.jsonl")
    args = parser.parse_args(arguments)
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    found = list(mine(args.seed, args.weeks, args.checkpoints / f"{weights_version()}-{args.seed}-{args.weeks}.jsonl"))
    by_day = [[puzzle for puzzle in found if puzzle.difficulty == difficulty] for difficulty in DIFFICULTIES]
    lines = [puzzle.to_json() + "\n" for week in zip(*by_day, strict=True) for puzzle in week]
    args.out.write_text("".join(lines), encoding="utf-8")
    print(f"{len(lines)} puzzles in {args.out}")


if __name__ == "__main__":
    main()
