import pytest

from harness.redis_server import DURABLE, RedisServer


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path / "redis", *DURABLE) as server:
        yield server
