import pytest

from engines.vale.bots.contest import contest_signals
from engines.vale.bots.odds import Odds
from engines.vale.bots.state import SearchState
from engines.vale.bots.survey import Survey
from engines.vale.bots.threats import NO_THREAT
from engines.vale.grid import cell_at
from tests.engines.vale.games import scripted

# Seat 0's village ends at (0, -3). The cell to the east of that one can be played on, and the other two cannot.
FLANKED = ("F", 0, -1, 1, "village:N"), ("B", 1, -1, 0), ("F", 0, -2, 1), ("B", 1, -2, 0)
GAP = cell_at(0, -3)


def survey_of(*turns, pile):
    state = SearchState(scripted(*turns, then="B" + pile).view())
    return Survey(state.position.board, Odds(state.remaining, players=2, next_seat=0))


def test_a_gap_with_no_open_cell_beside_it_is_under_no_threat():
    assert survey_of(FLANKED[0], ("F", 0, -2, 1), pile="EEUU").threat(GAP) == NO_THREAT


@pytest.mark.parametrize(("pile", "block"), [("EUUU", 1.0), ("EBBB", 0.25), ("EKBB", 0.25), ("EKNB", 0.0)])
def test_a_block_is_any_tile_that_leaves_nothing_to_fit_the_gap(pile, block):
    # On that side of the gap, an E can meet only a pasture, a K a trail too, and an N a village too.
    assert survey_of(*FLANKED, pile=pile).threat(GAP).block == block


def test_an_invader_needs_one_tile_to_start_a_village_and_another_to_join_it():
    assert survey_of(*FLANKED, pile="EENN").threat(GAP).village_entry > 0.5
    assert survey_of(*FLANKED, pile="EEII").threat(GAP).village_entry == 0


@pytest.mark.parametrize(("pile", "share"), [("NNBB", 1.0), ("NNII", 0.5), ("NIII", 0.25)])
def test_a_race_is_between_the_tiles_that_join_and_those_that_keep_apart(pile, share):
    survey = survey_of(*FLANKED, ("B", 0, 1, 0), ("E", 1, -3, 3, "village:W"), pile=pile)
    stub = survey.board.features_at(cell_at(1, -3))["village:W"]
    contest = contest_signals(scripted().rules, survey, stub, seat=1, lead=1, own=["guard"])
    assert contest.gain_race / contest.gain == pytest.approx(share)
