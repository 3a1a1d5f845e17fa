"""Several nodes on one Redis, and on a cluster."""

import asyncio

import pytest

from solitaire_server.store import NO_LOG, Line
from solitaire_server.store.redis.keys import presence_key
from tests.store.logs import AFTER_FIRST, DAY, FIRST, ROOM, SECOND, Notifications


@pytest.fixture(params=["redis_url", "cluster_url", "valkey_cluster_url"])
def url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def here(url, opened):
    return await opened(url)


@pytest.fixture
async def there(url, opened):
    return await opened(url)


async def test_two_nodes_never_both_append_at_one_place(here, there):
    for room in map(str, range(30)):
        landed = await asyncio.gather(*(n.append(room, NO_LOG, Line(n.node, ""), DAY) for n in (here, there)))
        assert sum(landed) == 1
        assert await here.read(room) == [Line((here if landed[0] else there).node, "")]


async def test_a_node_is_notified_only_for_lines_that_land_where_it_is_checked_in(here, there):
    notifications = await Notifications.of(here)
    for room in (ROOM, "LEFT", "LAST"):
        await here.check_in(room, "", 0, 10)
    await here.check_out("LEFT")
    await here.append(ROOM, NO_LOG, FIRST, DAY)
    await there.append(ROOM, NO_LOG, FIRST, DAY)
    await there.append("LEFT", NO_LOG, FIRST, DAY)
    await there.append("ELSEWHERE", NO_LOG, FIRST, DAY)
    await there.append(ROOM, AFTER_FIRST, SECOND, DAY)
    assert await notifications.next() == (ROOM, "log")
    await there.append("LAST", NO_LOG, FIRST, DAY)
    assert await notifications.next() == ("LAST", "log")
    assert notifications.empty()


async def test_a_signal_reaches_the_node_that_it_names(here, there):
    signals = asyncio.Queue()
    here.on_signal(signals.put_nowait)
    await there.signal(there.node, "for another")
    await there.signal(here.node, "two words")
    assert await asyncio.wait_for(signals.get(), 20) == "two words"


async def test_presence_notifies_when_it_changes_and_not_when_it_is_renewed(here, there):
    notifications = await Notifications.of(here)
    await here.check_in(ROOM, "ada", 0, 100)
    await there.check_in(ROOM, "arrived", 0, 10)
    await there.check_in(ROOM, "arrived", 5, 15)
    await there.check_in(ROOM, "changed", 6, 16)
    await there.check_in(ROOM, "changed", 50, 60)  # It had lapsed.
    await there.check_out(ROOM)
    await there.check_out(ROOM)
    await there.append(ROOM, NO_LOG, FIRST, DAY)
    assert [await notifications.next() for _ in range(5)] == [(ROOM, "presence")] * 4 + [(ROOM, "log")]


async def test_a_presence_is_seen_until_it_ends_or_is_taken_away(here, there):
    now, presence = 1_800_000_000_000, " two\nlines, Zoë"
    await there.check_in(ROOM, presence, now, now + 10)
    assert (await here.check_in(ROOM, "", now + 9, now + 99)).presences == {here.node: "", there.node: presence}
    assert (await here.check_in(ROOM, "", now + 10, now + 99)).presences == {here.node: ""}
    await here.check_out(ROOM)
    assert (await there.check_in(ROOM, presence, now + 11, now + 99)).presences == {there.node: presence}


@pytest.mark.parametrize("url", ["redis_url"], indirect=True)
async def test_presence_leaves_redis_after_its_last_expiry(here, there, shared_redis):
    await here.check_in(ROOM, "", 0, 600_000)
    await there.check_in(ROOM, "", 0, 1_000)
    assert 600 < shared_redis.command("TTL", presence_key(ROOM)) <= 660


@pytest.mark.parametrize("url", ["redis_url"], indirect=True)
async def test_a_lone_node_publishes_nothing(here, shared_redis):
    shared_redis.command("CONFIG RESETSTAT")
    await here.check_in(ROOM, "", 0, 10)
    await here.append(ROOM, NO_LOG, FIRST, DAY)
    await here.check_out(ROOM)
    ran = shared_redis.command("INFO", "commandstats")
    assert "cmdstat_rpush" in ran
    assert "cmdstat_publish" not in ran
