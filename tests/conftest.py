import pytest

from tests.harness.client import Guest
from tests.harness.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor need their own settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert '"level": "error"' not in running.log, running.log


@pytest.fixture
def start_server(tmp_path):
    """Start a server of the test's own. Those of one test share a data folder, unless `data_dir` says otherwise."""
    servers = []

    def start(**settings):
        servers.append(Server(tmp_path / "server", **settings))
        return servers[-1].start()

    yield start
    for running in servers:
        running.stop()
    for running in servers:
        assert "Traceback" not in running.log or running.expects_tracebacks, running.log


@pytest.fixture
def new_guest(request):
    """A guest of the shared server, or of the one given."""
    guests = []

    def new(name="Ana", server=None, **headers):
        guests.append(Guest((server or request.getfixturevalue("server")).url, name, **headers))
        return guests[-1]

    yield new
    for guest in guests:
        guest.close()
