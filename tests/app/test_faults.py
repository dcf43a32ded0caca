import pytest

from tests.harness.faults import break_one_node, break_two_nodes


@pytest.mark.parametrize(("run", "faults"), [(break_one_node, 8), (break_two_nodes, 12)])
def test_every_acknowledged_move_is_in_the_log_once_whatever_breaks(tmp_path, run, faults):
    tally = run(tmp_path, faults, seed=1)
    assert tally["vale games verified"] >= 2
    assert tally["forja games verified"] >= 1
    assert tally["commands resent"] >= faults
    assert tally["notifications awaited and received"] >= 5
    assert tally["rated games rebuilt to the same ratings"] >= 2
