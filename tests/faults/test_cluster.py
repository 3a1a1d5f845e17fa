"""Races on two nodes go on while a real cluster of three shards changes under them."""

import asyncio
import time

import pytest

from harness.redis_cluster import RedisCluster
from harness.redis_server import DURABLE
from solitaire_server.store.redis.keys import PART_TAGS
from tests.support.waiting import eventually


@pytest.fixture
def cluster(tmp_path):
    with RedisCluster(tmp_path, *DURABLE) as cluster:
        yield cluster


async def test_no_acknowledged_move_is_lost_while_slots_move_and_a_shard_is_added(cluster, launch, races):
    under_way = await races(await launch(cluster.url, 2))
    rooms = {racer.client.snapshot.room for racer in under_way.racers}
    await asyncio.to_thread(cluster.add_shard)
    for _ in range(3):  # Each room, queue and channel moves on thrice, and so visits the new shard.
        for room in rooms:
            await asyncio.to_thread(cluster.move_slot, room, lambda: time.sleep(0.05))  # So that moves meet each step.
        for tag in PART_TAGS:
            await asyncio.to_thread(cluster.move_slot, tag)
        await under_way.go_on()
    await under_way.end_with_nothing_lost(cluster.url)


async def test_everyone_converges_after_a_shard_fails_over_to_a_replica_that_lags(cluster, launch, races):
    nodes = await launch(cluster.url, 2)
    under_way = await races(nodes)
    racer = under_way.racers[0]
    room = racer.client.snapshot.room
    primary = cluster.owner(room)
    replica = await asyncio.to_thread(cluster.add_replica, primary)

    primary.command("ACL", "SETUSER", "default", "-psync", "-sync")
    primary.command("CLIENT", "KILL", "TYPE", "replica")
    await under_way.go_on()
    lost = racer.acknowledged[-1]
    for server in (*cluster.shards, replica):
        server.command("CONFIG SET", "cluster-node-timeout", 1500, "cluster-replica-validity-factor", 0)
    primary.kill()
    await eventually(lambda: replica.command("ROLE")[0] == "master")
    for server in (replica, *(shard for shard in cluster.shards if shard is not primary)):
        server.command("CONFIG SET", "cluster-node-timeout", 15_000)

    await under_way.end_in_agreement()
    assert any(event.seq <= lost.seq for event in racer.acknowledged if event.id > lost.id)
    assert [await node.is_healthy() for node in nodes] == [True, True]
