import pytest

from tests.harness.faults import one_node_ordeal, two_node_ordeal


@pytest.mark.parametrize(("ordeal", "faults"), [(one_node_ordeal, 8), (two_node_ordeal, 12)])
def test_every_acknowledged_move_is_in_the_log_once_whatever_breaks(tmp_path, ordeal, faults):
    tally = ordeal(tmp_path, faults, seed=1)
    assert tally["vale games verified"] >= 2
    assert tally["forja games verified"] >= 1
    assert tally["commands resent"] >= faults
    assert tally["notifications awaited and received"] >= 5
    assert tally["rated games rebuilt to the same ratings"] >= 2
