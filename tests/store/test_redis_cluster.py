"""One shard of a Redis Cluster would store some rooms and fail on the rest."""

import pytest

from harness.redis_server import RedisServer, free_port
from harness.server_process import run_command
from solitaire_server.store import CannotOpen, open_reader
from solitaire_server.store.redis.scripts import FORMAT, FORMAT_KEY
from tests.store.logs import refusal
from tests.support.waiting import eventually

CAUSE = "It is one shard of a Redis Cluster, which is not supported."


@pytest.fixture
def shard(tmp_path, cleanup):
    def shard(name, *slots):
        bus = free_port()
        settings = f"--cluster-enabled yes --cluster-port {bus} --cluster-node-timeout 1000"
        server = cleanup.enter_context(RedisServer(tmp_path / name, *settings.split()))
        if slots:
            server.command("CLUSTER", "ADDSLOTSRANGE", *slots)
        return server, bus

    return shard


async def formed(*shards):
    async def all_are_up():
        return all("cluster_state:ok" in server.command("CLUSTER", "INFO") for server in shards)

    await eventually(all_are_up)


async def test_either_shard_of_a_cluster_is_refused_in_one_line(shard):
    (first, _), (second, bus) = shard("first", 0, 8191), shard("second", 8192, 16383)
    first.command("CLUSTER", "MEET", "127.0.0.1", second.port, bus)
    await formed(first, second)
    for server in (first, second):
        assert CAUSE in await refusal(server.url)
        with pytest.raises(CannotOpen, match=CAUSE):
            async with open_reader(server.url):
                pass
    ended = await run_command("serve", "--port", "0", "--store", first.url)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, CAUSE in line) == (1, True)


async def test_so_is_a_shard_without_slots_and_one_asked_for_another_database(shard):
    server, _ = shard("new")
    assert CAUSE in await refusal(server.url)
    assert CAUSE in await refusal(server.url.removesuffix("0") + "1")


async def test_a_clusters_only_shard_is_refused_but_its_games_can_be_exported(shard):
    server, _ = shard("only", 0, 16383)
    await formed(server)
    server.command("SET", FORMAT_KEY, FORMAT)
    assert CAUSE in await refusal(server.url)
    async with open_reader(server.url) as reader:
        assert await reader.rooms() == []
