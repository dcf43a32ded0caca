import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def either_server(request):
    """A server that a worker's tests share, on each database in turn."""
    return request.getfixturevalue("server" if request.param == "sqlite" else "postgres_server")


@pytest.fixture
def friends(new_guest, either_server):
    return [new_guest(name, either_server) for name in ("Ana", "Bia", "Caio", "Davi")]
