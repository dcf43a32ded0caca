import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["engine.md", "fairness.md"])
def test_examples_in_the_manual_run(page):
    failed, attempted = doctest.testfile(str(Path(__file__).parents[2] / "docs" / page), False, encoding="utf-8")
    assert attempted
    assert not failed
