from datetime import date, timedelta
from random import Random

import pytest

from engines.vale import Move, Placement
from engines.vale.puzzles import FIRST_DAY, Puzzle, puzzle_for, puzzles
from scripts import mine_puzzles


def test_there_is_another_puzzle_for_every_day_of_a_year():
    year = [puzzle_for(FIRST_DAY + timedelta(days)) for days in range(365)]
    assert len({(puzzle.pile, puzzle.moves) for puzzle in year}) == 365


def test_puzzles_get_harder_from_monday_to_sunday_in_any_year():
    for monday in (FIRST_DAY, date(2027, 12, 6), date(2031, 3, 3)):
        assert [puzzle_for(monday + timedelta(days)).difficulty for days in range(7)] == list(range(7))


def test_every_puzzle_replays_and_is_solved_by_its_solutions():
    for puzzle in puzzles():
        assert puzzle.margin >= mine_puzzles.MARGIN
        assert puzzle.solves(puzzle.solutions[-1])


@pytest.mark.parametrize("difficulty", [0, 2, 4, 6])
def test_a_sample_holds_on_tiles_that_the_miner_never_drew(difficulty):
    puzzle = Random(difficulty).choice(puzzles()[difficulty::7])
    proof = mine_puzzles.prove(puzzle.view(), puzzle.solutions, "fresh")
    assert proof.margin >= mine_puzzles.TOLERANCE
    assert proof.least > 0


def test_the_proof_refuses_a_wrong_solution():
    puzzle = puzzles()[0]
    cell = puzzle.solutions[0].placement[:2]
    elsewhere = next(at for at in puzzle.game().position.placements(puzzle.view().tile) if at[:2] != cell)
    assert mine_puzzles.prove(puzzle.view(), [Move(elsewhere, None)], "fresh").margin < 0


@pytest.mark.parametrize(
    ("rotation", "spot", "solves"),
    [(0, "trail:E", True), (2, "trail:E", True), (0, None, False), (0, "pasture:NNW", False), (1, "trail:N", False)],
)
def test_a_solution_counts_in_any_rotation_that_looks_the_same(rotation, spot, solves):
    puzzle = Puzzle("UV", (), (Move(Placement(1, 0, 0), "trail:E"),), margin=3.0, difficulty=0)
    assert puzzle.solves(Move(Placement(1, 0, rotation), spot)) is solves


def test_the_miner_goes_on_from_its_log(tmp_path):
    log = tmp_path / "log"
    log.write_text("\n".join(["", *(puzzle.to_json() for puzzle in puzzles()[:7])]) + "\n")
    assert tuple(mine_puzzles.mine(seed=1, weeks=1, log=log)) == puzzles()[:7]
