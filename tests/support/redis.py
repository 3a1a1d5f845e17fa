"""Fixtures that share one real Redis."""

import pytest

from harness.redis_server import RedisServer


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    """An empty Redis. A test that stops or reconfigures Redis starts its own."""
    shared_redis.command("FLUSHALL")
    return shared_redis.url
