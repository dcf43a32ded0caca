import doctest
from pathlib import Path


def test_the_examples_in_the_docs_run():
    failed, attempted = doctest.testfile(str(Path(__file__).parents[3] / "docs" / "forja.md"), False, encoding="utf-8")
    assert attempted
    assert not failed
