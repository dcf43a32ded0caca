import pytest

from tests.harness import webdriver


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def _window(request, tmp_path_factory):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


@pytest.fixture
def window(_window, server):
    """Firefox, then WebKit, in Portuguese and with nothing stored. An error on a page fails the test."""
    _window.goto(f"{server.url}/static/images/favicon.svg")
    _window.evaluate("() => { localStorage.clear(); document.cookie = 'lang=pt; path=/'; }")
    yield _window
    assert _window.errors() == []
