"""Two nodes on one PostgreSQL and one Redis, behind nginx."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.harness.server import ForkedServer, Server
from tests.harness.services import Nginx, Postgres, Redis


@dataclass
class Cluster:
    nodes: list[Server]
    postgres: Postgres
    redis: Redis
    url: str


@contextmanager
def two_nodes(folder, postgres, **settings):
    """The nodes start together, on an empty database."""
    with ExitStack() as stack:
        redis, database_url = stack.enter_context(Redis()), postgres.new_database()
        shared = {"database_url": database_url, "redis_url": redis.url, "trusted_proxies": "127.0.0.1"}
        nodes = [ForkedServer(folder, **shared, **settings) for _ in range(2)]
        for node in nodes:
            stack.callback(node.stop)
            node.launch()
        for node in nodes:
            node.wait()
        nginx = stack.enter_context(Nginx(nodes[0].port, nodes[1].port))
        yield Cluster(nodes, postgres, redis, nginx.url)
