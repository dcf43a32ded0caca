"""The source lies at (0, 0) and flows east. At rotation 0, R2 runs east to west and R3 bends from west to south."""

import pytest

from engines.vale import IllegalMove, Placement, Rules
from tests.engines.vale.games import scripted


def river(*turns, then=("B",)):
    return scripted(*turns, then=then, expansions=["river"])


def refusal(game, *placement):
    with pytest.raises(IllegalMove) as caught:
        game.place(Placement(*placement))
    return caught.value.code


def test_source_starts_the_board_and_all_four_usual_start_tiles_are_in_the_pile():
    middle, lake, rest = Rules.of(["river"]).stacks()
    assert river().view().tiles == (("R1", (0, 0, 0)),)
    assert (" ".join(middle), lake) == ("R2 R2 R3 R3 R4 R5 R6 R7 R8 R9", ["R10"])
    assert (len(rest), rest.count("D")) == (72, 4)


def test_river_tile_must_join_the_open_end():
    game = river(then=["R2"])
    assert game.placements() == [(1, 0, 0)]
    assert refusal(game, 0, 1, 0) == "river_not_joined"


def test_river_side_matches_only_a_river_side():
    assert refusal(river(then="B"), 1, 0, 0) == refusal(river(then="U"), 1, 0, 0) == "sides_mismatch"


def test_two_bends_in_a_row_never_turn_the_same_way():
    game = river(("R3", 1, 0, 0), then=["R3"])
    assert game.placements() == [(1, 1, 2)]
    assert refusal(game, 1, 1, 1) == "river_needs_room"


def test_bends_may_turn_the_same_way_with_a_straight_between_them():
    assert sorted(river(("R3", 1, 0, 0), ("R2", 1, 1, 1), then=["R3"]).placements()) == [(1, 2, 1), (1, 2, 2)]


@pytest.mark.parametrize(("x", "y"), [(2, -1), (2, 1), (3, -1), (3, 0), (3, 1)])
def test_any_of_the_five_cells_blocks_a_straight_but_never_the_lake(x, y):
    # Mills go round the river's end, two rows away from it, and then one steps in to the cell.
    side = y or 1
    detour = [(0, side), *((column, 2 * side) for column in range(x + 1))]
    approach = [(x, y)] if y else [(4, 2), (4, 1), (4, 0), (3, 0)]
    game = river(*(("B", *cell, 0) for cell in detour + approach), then=["R2", "R10"])
    assert (game.discarded, game.tile, game.placements()) == (["R2"], "R10", [(1, 0, 0)])


def test_river_has_no_spot_and_parts_the_pastures():
    game = river(then=["R2"])
    game.place(Placement(1, 0, 0))
    assert game.spots() == ["pasture:NNW", "pasture:ESE"]


def test_source_joins_the_two_banks():
    game = river(("R2", 1, 0, 0, "pasture:NNW"), then=["R2"])
    game.place(Placement(2, 0, 0))
    assert game.spots() == []


def test_trail_crosses_the_river_and_scores_as_usual():
    game = river(("R4", 1, 0, 1, "trail:N"), ("A", 1, -1, 0), ("A", 1, 1, 2))
    assert game.scores == [3, 0]
