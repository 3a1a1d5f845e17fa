"""Each test has a Redis of its own to mistreat."""

import asyncio
import signal
from contextlib import suppress

import pytest

from harness.redis_cluster import RedisCluster
from harness.redis_server import DURABLE, RedisServer, free_port
from solitaire_server.store import NO_LOG, Unavailable
from solitaire_server.store.redis import subscriber
from solitaire_server.store.redis.keys import FORMAT_KEY
from tests.store.logs import AFTER_FIRST, DAY, FIRST, ROOM, SECOND, Notifications, refusal
from tests.support.waiting import eventually


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path, *DURABLE) as server:
        yield server


@pytest.fixture
async def store(redis, opened):
    """A node in a room with one line."""
    store = await opened(redis.url)
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await store.check_in(ROOM, "", 0, 10)
    return store


async def test_an_unreachable_redis_is_named_without_its_password():
    place = f"127.0.0.1:{free_port()}"
    message = await refusal(f"redis://ada:hunter2@{place}/0")
    assert message.startswith(f"Cannot use Redis at {place}.")
    assert "hunter2" not in message


async def test_only_the_right_password_opens_redis(tmp_path, opened):
    with RedisServer(tmp_path, "--requirepass", "open/sesame") as redis:
        for wrong in ("", ":hunter2@", "ada:hunter2@"):
            message = await refusal(redis.url.replace("//", f"//{wrong}"))
            assert message.endswith("The password or user name is missing or wrong.")
        store = await opened(redis.url.replace("//", "//:open%2Fsesame@"))
        assert await store.append(ROOM, NO_LOG, FIRST, DAY)


async def test_a_password_that_redis_quotes_back_is_not_shown(tmp_path):
    with RedisServer(tmp_path, "--rename-command", "AUTH", "") as redis:
        message = await refusal(redis.url.replace("//", "//:hunter2@"))
    assert "unknown command" in message
    assert "hunter2" not in message


async def test_a_database_that_redis_lacks_is_refused(redis):
    assert "out of range" in await refusal(redis.url.removesuffix("0") + "99")


async def test_a_newer_format_is_left_untouched(redis):
    redis.command("SET", FORMAT_KEY, 3)
    assert "newer format 3" in await refusal(redis.url)
    assert redis.command("KEYS", "*") == [FORMAT_KEY]
    assert redis.command("GET", FORMAT_KEY) == "3"


async def test_flushed_scripts_cost_no_call_and_repeat_none(redis, store):
    redis.command("SCRIPT FLUSH")
    answers = await asyncio.gather(
        store.append(ROOM, AFTER_FIRST, SECOND, DAY),
        store.append(ROOM, AFTER_FIRST, SECOND, DAY),
        store.get("players", "nobody"),
        store.swap("players", "ada", None, "1"),
    )
    assert answers == [True, False, None, True]
    assert await store.read(ROOM) == [FIRST, SECOND]


async def test_a_killed_redis_comes_back_with_its_log_and_its_listener(redis, store, opened):
    notifications = await Notifications.of(store)
    redis.kill()
    with pytest.raises(Unavailable):
        await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    redis.start()
    assert await notifications.next() == (None, "log")
    assert await (await opened(redis.url)).append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await notifications.next() == (ROOM, "log")
    assert await store.read(ROOM) == [FIRST, SECOND]


async def test_a_cluster_that_has_moved_is_found_again_through_the_url(tmp_path, opened):
    with RedisCluster(tmp_path, "--cluster-announce-ip", "127.0.0.1", shards=1) as cluster:
        store = await opened(f"{cluster.url},127.0.0.1:{(port := free_port())}")
        assert await store.append(ROOM, NO_LOG, FIRST, DAY)
        [shard] = cluster.shards
        shard.command("CONFIG", "SET", "port", port, "cluster-announce-port", port)
        shard.url = f"redis://127.0.0.1:{port}"
        for kind in ("normal", "pubsub"):
            shard.command("CLIENT", "KILL", "TYPE", kind)

        async def log():
            with suppress(Unavailable):
                return await store.read(ROOM)

        assert await eventually(log) == [FIRST]


async def test_a_connection_that_redis_closed_while_idle_costs_no_move(redis, store):
    notifications = await Notifications.of(store)
    redis.command("CLIENT KILL", "TYPE", "normal")
    redis.command("CLIENT KILL", "TYPE", "pubsub")
    assert await notifications.next() == (None, "log")
    assert await store.append(ROOM, AFTER_FIRST, SECOND, DAY)


async def test_a_frozen_redis_is_given_up_on_and_its_late_replies_reach_nobody(redis, opened, monkeypatch):
    monkeypatch.setattr(subscriber, "QUIET", 0.05)
    store = await opened(redis.url)
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    notifications = await Notifications.of(store)

    subscription = store._subscribers[0]._pubsub

    async def subscription_dropped():
        return store._subscribers[0]._pubsub is not subscription

    redis.process.send_signal(signal.SIGSTOP)
    *failures, _ = await asyncio.gather(
        store.append(ROOM, AFTER_FIRST, SECOND, DAY),
        store.ping(),
        eventually(subscription_dropped),
        return_exceptions=True,
    )
    assert [type(failure) for failure in failures] == [Unavailable, Unavailable]
    redis.process.send_signal(signal.SIGCONT)
    assert await notifications.next() == (None, "log")
    assert await store.read(ROOM) in ([FIRST], [FIRST, SECOND])
    assert not await store.append(ROOM, NO_LOG, FIRST, DAY)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "maxmemory"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0", "replicas"),
        ("REPLICAOF 127.0.0.1 {port}", "REPLICAOF NO ONE", "read only"),
    ],
)
async def test_a_redis_that_refuses_writes_is_unavailable_until_cured(redis, store, fault, cure, cause):
    redis.command(*fault.format(port=redis.port).split())
    with pytest.raises(Unavailable, match=cause):
        await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
    with pytest.raises(Unavailable, match=cause):
        await store.ping()
    assert await store.read(ROOM) == [FIRST]
    redis.command(*cure.split())
    await store.ping()
    assert await store.append(ROOM, AFTER_FIRST, SECOND, DAY)
