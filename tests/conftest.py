from contextlib import ExitStack, contextmanager

import pytest

from tests.harness.client import Guest
from tests.harness.cluster import two_nodes
from tests.harness.forking import dealer
from tests.harness.server import NOON, ForkedServer, Server
from tests.harness.services import Postgres


def pytest_runtest_setup(item):
    """A test's tables get the same seeds at every run, whichever tests ran before it."""
    dealer().begin(item.nodeid)


@contextmanager
def _shared_server(tmp_path_factory, **settings):
    with ForkedServer(tmp_path_factory.mktemp("server"), **settings) as running:
        yield running
    assert '"level": "error"' not in running.log, running.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that neither stop it nor need their own settings."""
    with _shared_server(tmp_path_factory) as running:
        yield running


@pytest.fixture(scope="session")
def dated_server(tmp_path_factory):
    """Like `server`, on the same day at every run."""
    with _shared_server(tmp_path_factory, at=NOON) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Start a server of the test's own, whose clock it may `advance`.

    Those of one test share a data folder, unless `data_dir` says otherwise.
    """
    servers = []

    def start(**settings):
        kind = Server if "command" in settings else ForkedServer
        servers.append(kind(tmp_path / "server", **settings))
        return servers[-1].start()

    yield start
    for running in servers:
        running.stop()
    _assert_no_traceback(servers)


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


@pytest.fixture
def seated(new_guest):
    """Guests at a new table of O Vale, each with a socket: returns the code, the guests and their lines."""

    def seat(players=2, *, server=None, start=True, seats=None, **options):
        guests = [new_guest(name, server) for name in ("Ana", "Bia", "Caio", "Davi", "Eva")[:players]]
        code = guests[0].create(seats=seats or max(players, 2), **options)
        for guest in guests[1:]:
            guest.join(code).raise_for_status()
        lines = [guest.connect(code) for guest in guests]
        version = lines[0].do("start") if start else 0
        for line in lines:
            line.reach(version)
        return code, guests, lines

    return seat


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def start_cluster(tmp_path, postgres):
    with ExitStack() as stack:

        def start(**settings):
            if postgres.process.poll() is not None:
                postgres.start()
            cluster = stack.enter_context(two_nodes(tmp_path, postgres, **settings))
            stack.callback(_assert_no_traceback, cluster.nodes)
            return cluster

        yield start


def _assert_no_traceback(servers):
    for running in servers:
        assert not running.logged_a_traceback or running.expects_tracebacks, running.log


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory):
    """Like `server`, on a PostgreSQL of its own that no test stops."""
    with Postgres() as database, _shared_server(tmp_path_factory, database_url=database.new_database()) as running:
        yield running
