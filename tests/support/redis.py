"""Fixtures that share real servers: one Redis, one cluster of three shards, and the same again in Valkey."""

from pathlib import Path
from shutil import which

import pytest

from harness.redis_cluster import RedisCluster, Shard
from harness.redis_server import RedisServer


class Valkey(RedisServer):
    PROGRAM = which("valkey-server") or str(Path(__file__).parents[2] / ".conda" / "bin" / "valkey-server")


class ValkeyShard(Valkey, Shard):
    pass


def shared(make):
    @pytest.fixture(scope="session")
    def fixture(tmp_path_factory):
        with make(tmp_path_factory.mktemp("redis")) as servers:
            yield servers

    return fixture


shared_redis = shared(RedisServer)
shared_cluster = shared(RedisCluster)
shared_valkey = shared(Valkey)
shared_valkey_cluster = shared(lambda folder: RedisCluster(folder, kind=ValkeyShard))


def emptied(servers):
    for server in getattr(servers, "shards", [servers]):
        server.command("FLUSHALL")
    return servers.url


@pytest.fixture
def redis_url(shared_redis):
    """An empty Redis. A test that stops or reconfigures Redis starts its own."""
    return emptied(shared_redis)


@pytest.fixture
def cluster_url(shared_cluster):
    return emptied(shared_cluster)


@pytest.fixture
def valkey_url(shared_valkey):
    return emptied(shared_valkey)


@pytest.fixture
def valkey_cluster_url(shared_valkey_cluster):
    return emptied(shared_valkey_cluster)
