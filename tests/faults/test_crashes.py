"""Real processes fail under running races."""

import resource
import signal

from harness.redis_server import RedisServer, Sentinel, free_port
from tests.support.waiting import eventually


async def test_a_killed_server_comes_back_with_every_acknowledged_move(launch, races, sqlite_url):
    [server] = await launch(sqlite_url)
    under_way = await races([server])
    await server.kill()
    await server.start()
    await under_way.end_with_nothing_lost(sqlite_url)


async def test_when_a_node_is_killed_its_rooms_go_on_at_the_other(launch, races, redis, connect):
    doomed, survivor = await launch(redis.url, 2)
    under_way = await races([doomed, survivor])
    loner = await connect(doomed)
    await loner.create("solo")
    await loner.ask("draw")
    await doomed.kill()
    await under_way.end_with_nothing_lost(redis.url)

    again = await connect(survivor, token=loner.welcome.token)
    [listed] = (await again.ask("statistics")).unfinished
    assert (await again.join(listed.room)).piles == loner.snapshot.piles


async def test_no_fault_of_a_durable_redis_costs_a_move(launch, races, redis):
    """One fault follows another under the same races, since starting nodes is what takes time."""
    nodes = await launch(redis.url, 2)
    under_way = await races(nodes)

    redis.command("SCRIPT FLUSH")
    await under_way.go_on()
    assert not under_way.refusals

    for fault, cure in [
        (redis.kill, redis.start),
        (lambda: redis.process.send_signal(signal.SIGSTOP), lambda: redis.process.send_signal(signal.SIGCONT)),
        (lambda: redis.command("CONFIG SET", "maxmemory", 1), lambda: redis.command("CONFIG SET", "maxmemory", 0)),
    ]:
        fault()
        assert not await nodes[0].is_healthy()
        await under_way.are_refused()
        cure()
        await under_way.go_on()
        assert await nodes[0].is_healthy()
        assert under_way.refusals == {"unavailable"}
        for racer in under_way.racers:
            racer.refusals.clear()
    await under_way.end_with_nothing_lost(redis.url)


async def test_a_full_disk_refuses_moves_until_there_is_room(launch, races, sqlite_url, tmp_path):
    [server] = await launch(sqlite_url)
    under_way = await races([server])
    # Far less than the write-ahead log holds already, and more than the server will print.
    roomy = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (32_768, roomy[1]))
    await under_way.are_refused()
    assert not await server.is_healthy()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
    await eventually(server.is_healthy)  # A probe from before may still be in flight, and answer for this one.
    await under_way.end_with_nothing_lost(sqlite_url)
    assert server.output.count("The store is unavailable. SQLite failed") == 1


async def test_races_follow_a_sentinel_to_the_new_primary(launch, races, tmp_path, cleanup):
    primary = cleanup.enter_context(RedisServer(tmp_path / "primary", "--repl-diskless-sync-delay", "0"))
    replica = cleanup.enter_context(RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", str(primary.port)))
    await eventually(lambda: replica.command("ROLE")[3] == "connected")
    hasty = "sentinel down-after-milliseconds cards 1000", "sentinel failover-timeout cards 3000"
    sentinel = cleanup.enter_context(Sentinel(tmp_path, primary, *hasty))
    store = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/cards"
    under_way = await races(await launch(store, 2))
    await eventually(lambda: primary.command("WAIT", 1, 100))

    primary.kill()
    await under_way.are_refused()
    await under_way.end_in_agreement()
    assert replica.command("ROLE")[0] == "master"
