"""What only a cluster has: shards, slots that move, and addresses that may be of the wrong kind."""

import asyncio
import signal
from random import Random

import pytest

from harness.redis_cluster import RedisCluster, Shard
from harness.redis_server import free_port
from harness.server_process import run_command
from solitaire_server.store import NO_LOG, CannotOpen, Line, Scored, SetRecord, SetScore, Unavailable, open_reader
from solitaire_server.store.base import head_of
from solitaire_server.store.redis.cluster import IN_DOUBT_FOR
from solitaire_server.store.redis.keys import FORMAT_KEY, PART_TAGS, log_key
from solitaire_server.store.redis.merging import merged, merged_page
from tests.store.logs import DAY, FIRST, ROOM, Notifications, refusal
from tests.support.waiting import eventually

A_SHARD = "It is one shard of a Redis Cluster. Begin the URL with redis+cluster://"


@pytest.fixture(scope="module")
def unsettled(tmp_path_factory):
    """A cluster whose slots and shards these tests may disturb."""
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(unsettled):
    for shard in unsettled.shards:
        shard.command("FLUSHALL")
    return unsettled


async def test_an_address_of_the_wrong_kind_is_refused_in_one_line(cluster_url, shared_cluster, redis_url):
    for shard in shared_cluster.shards:
        assert A_SHARD in await refusal(shard.url)
        with pytest.raises(CannotOpen, match="one shard"):
            async with open_reader(shard.url):
                pass
    assert A_SHARD in await refusal(shard.url.removesuffix("0") + "1")
    assert "It is not a cluster" in await refusal(redis_url.replace("redis:", "redis+cluster:"))
    ended = await run_command("serve", "--port", "0", "--store", f"redis+cluster://:hunter2@127.0.0.1:{free_port()}")
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, "Cannot use Redis at 127.0.0.1:" in line, "hunter2" in line) == (1, True, False)


@pytest.mark.parametrize("servers", ["shared_redis", "shared_valkey_cluster"])
async def test_a_database_that_the_server_lacks_is_refused_with_advice_for_a_shard(request, servers):
    servers = request.getfixturevalue(servers)
    server = getattr(servers, "shards", [servers])[0]
    assert "redis+cluster://, and name no database" in await refusal(server.url.removesuffix("0") + "99")


async def test_games_that_the_first_release_stored_on_one_shard_can_be_exported_and_are_not_hidden(tmp_path):
    with Shard(tmp_path) as shard:
        as_a_cluster = f"redis+cluster://127.0.0.1:{shard.port}"
        assert A_SHARD in await refusal(shard.url)
        assert "Some slots have no shard" in await refusal(as_a_cluster)
        shard.command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        await eventually(lambda: shard.is_up)
        shard.command("SET", FORMAT_KEY, 1)
        assert A_SHARD in await refusal(shard.url)
        assert "Export that way" in await refusal(as_a_cluster)
        async with open_reader(shard.url) as reader:
            assert await reader.rooms() == []


async def test_one_seed_that_answers_is_enough_however_it_is_typed(cluster_url, shared_cluster, opened):
    store = await opened(f" Redis+Cluster://127.0.0.1:{free_port()}, 127.0.0.1:{shared_cluster.shards[1].port}/ ")
    await store.ping()


async def test_rooms_players_and_the_jobs_of_one_queue_are_spread_evenly(cluster_url, shared_cluster, opened):
    store = await opened(cluster_url)

    async def shares(write, measure):
        for shard in shared_cluster.shards:
            shard.command("FLUSHALL")
        await asyncio.gather(*(write(f"NAME{number}") for number in range(900)))
        return [measure(shard) for shard in shared_cluster.shards]

    def keys(shard):
        return shard.command("DBSIZE")

    def members(shard):
        return sum(shard.command("ZCARD", key) for key in shard.command("KEYS", "*"))

    even = pytest.approx([300] * 3, rel=0.2)
    assert await shares(lambda room: store.append(room, NO_LOG, FIRST, DAY), keys) == even
    assert await shares(lambda player: store.write(SetRecord(f"games:{player}", ROOM, "won")), keys) == even
    assert await shares(lambda room: store.write(SetScore("feed", room, 1)), members) == even


@pytest.mark.parametrize("weights", [[1] * 12, [1] * 11 + [3], [1] * 11 + [0]], ids=["even", "heavy", "empty"])
async def test_any_page_of_a_set_in_parts_is_right_and_of_an_even_one_cheap(weights):
    rng, read = Random(0), []
    ordered = merged([[Scored(f"m{number}", rng.randrange(5)) for number in range(6000)]])
    parts = {key: [] for key in PART_TAGS}
    for each in ordered:
        parts[rng.choices(PART_TAGS, weights)[0]].append(each)

    async def read_page(key, start, count):
        read.extend(page := parts[key][start : start + count])
        return page

    for start in (*range(0, 6000, 97), 5995, 6000, 9000):
        read.clear()
        assert await merged_page(read_page, PART_TAGS, start, 12) == ordered[start : start + 12]
        assert len(read) < 3000 or len(set(weights)) > 1 or start >= 6000


def test_the_hash_tags_that_stored_sets_have_never_change():
    assert PART_TAGS == ["10", "3", "43", "11", "2", "42", "12", "1", "41", "13", "0", "40"]


async def test_a_move_is_heard_of_on_the_rooms_own_shard_alone(cluster_url, shared_cluster, opened):
    here, there = await opened(cluster_url), await opened(cluster_url)
    notifications = await Notifications.of(there)
    await there.check_in(ROOM, "", 0, 10)
    for shard in shared_cluster.shards:
        shard.command("CONFIG RESETSTAT")
    await here.append(ROOM, NO_LOG, FIRST, DAY)
    assert await notifications.next() == (ROOM, "log")
    owner = shared_cluster.owner(ROOM)
    for shard in shared_cluster.shards:
        published = [name for name in shard.command("INFO", "commandstats") if "publish" in name]
        assert published == (["cmdstat_spublish"] if shard is owner else [])


async def test_a_node_that_dies_after_an_append_has_left_its_job(cluster_url, opened, monkeypatch):
    store = await opened(cluster_url)
    append = store.append

    async def append_and_die(*arguments):
        await append(*arguments)
        raise asyncio.CancelledError

    monkeypatch.setattr(store, "append", append_and_die)
    with pytest.raises(asyncio.CancelledError):
        await store.append_and_score(ROOM, NO_LOG, FIRST, DAY, SetScore("feed", ROOM, 7))
    assert (await store.read(ROOM), await store.score("feed", ROOM)) == ([FIRST], 7 + IN_DOUBT_FOR)


async def test_at_each_step_of_a_slots_move_a_log_can_be_read_and_nothing_is_exported(cluster, opened):
    store, loop, lines = await opened(cluster.url), asyncio.get_running_loop(), [FIRST]
    await store.append(ROOM, NO_LOG, FIRST, DAY)
    await store.check_in(ROOM, "", 0, 10)
    steps = []

    async def look():
        steps.append(await store.read(ROOM))
        async with open_reader(cluster.url) as reader:
            with pytest.raises(Unavailable, match="Slots are moving"):
                await reader.rooms()

    await asyncio.to_thread(cluster.move_slot, ROOM, lambda: asyncio.run_coroutine_threadsafe(look(), loop).result())
    assert steps == [lines] * 3
    for shard in cluster.shards:
        shard.command("SCRIPT FLUSH")
    cluster.move_slot(ROOM)
    assert await store.append(ROOM, head_of(lines), Line("b", "after two moves"), DAY)
    assert cluster.owner(ROOM).command("LLEN", log_key(ROOM)) == 2


async def test_subscriptions_follow_their_slots(cluster, opened):
    here, there = await opened(cluster.url), await opened(cluster.url)
    notifications = await Notifications.of(there)
    await there.check_in(ROOM, "", 0, 10)
    for tag in PART_TAGS:
        cluster.move_slot(tag)
    assert {await notifications.next() for _ in PART_TAGS} == {(None, "log")}
    await here.append(ROOM, NO_LOG, FIRST, DAY)
    assert await notifications.next() == (ROOM, "log")


async def test_a_frozen_shard_holds_up_no_other_and_makes_the_node_unwell(cluster, opened):
    store, frozen = await opened(cluster.url), cluster.owner(ROOM)
    elsewhere = next(room for room in "ABCDEFGH" if cluster.owner(room) is not frozen)
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        failing = [asyncio.create_task(call) for call in (store.read(ROOM), store.ping())]
        assert await store.append(elsewhere, NO_LOG, FIRST, DAY)
        assert await store.read(elsewhere) == [FIRST]
        assert not any(call.done() for call in failing)
        assert list(map(type, await asyncio.gather(*failing, return_exceptions=True))) == [Unavailable] * 2
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    assert await store.append(ROOM, NO_LOG, FIRST, DAY)
