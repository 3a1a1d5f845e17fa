"""What happens with nobody looking: results are counted, and rooms that must end do."""

import asyncio
from time import time

import pytest

from solitaire_server.players import results
from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.feed import FEED, publication
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.store import NO_LOG, Head, Line
from solitaire_server.time_source import TimeSource
from tests.support.clock import ManualClock
from tests.support.rated import beat, matched, start_rated_race
from tests.support.stores import StoreUse
from tests.support.waiting import eventually


async def passing_time_until(clock, condition):
    async def tick():
        clock.advance(1)
        return await condition()

    return await eventually(tick)


async def result_of(node, room):
    return (await load_room(node.app.store, room)).result


async def is_empty(node, queue):
    return not await node.app.store.count(queue)


async def test_a_result_that_a_dying_node_left_is_counted_by_another(serve, connect, redis_url):
    clock = ManualClock()
    doomed, other = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, bo = await connect(doomed), await connect(doomed)
    doomed.app.feed._consumers.insert(0, lambda room: asyncio.create_task(doomed.app.store.close()))
    await beat(ada, bo)
    assert await other.app.store.count(FEED) == 1
    await passing_time_until(clock, lambda: is_empty(other, FEED))
    totals = [await results.totals_of(other.app.store, player.welcome.player) for player in (ada, bo)]
    assert [(each.races.played, each.rating.skill.rating) for each in totals] == [(1, 1541), (1, 1459)]
    assert [leader.rating for leader in await other.app.leaderboard.top.get()] == [1541, 1459]


async def test_a_match_whose_result_a_failover_takes_back_keeps_its_job(serve, connect):
    node = await serve(clock=ManualClock())
    store, ada, bo = node.app.store, await connect(node), await connect(node)

    async def take_back(room):
        lines = await store.read(room.code)
        if '"result"' in lines[-1].text:
            await store.rewrite(room.code, Head(len(lines), lines[-1].tag), lines[:-1])

    node.app.feed.subscribe(take_back)
    await start_rated_race(ada, bo)
    await ada.ask("resign")
    await ada.until(lambda: ada.snapshot.phase == "playing")
    assert await store.score(UNATTENDED, ada.snapshot.room)


async def test_a_damaged_log_in_the_feed_holds_up_no_other(serve, connect, store_url, caplog):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    store = node.app.store
    await store.append_and_score("BRKN22", NO_LOG, Line("a", '{"at":'), 600, publication("BRKN22", 0))
    await store.write(publication("EXPRD2", 1))

    async def one_is_left():
        return await store.count(FEED) == 1 and "BRKN22" in caplog.text

    await passing_time_until(clock, one_is_left)
    assert await store.score(FEED, "BRKN22")


async def test_a_match_that_neither_player_comes_to_is_called_off(serve, connect, store_url):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    room = await matched(await connect(node), await connect(node))
    assert (await passing_time_until(clock, lambda: result_of(node, room))).reason == "called_off"
    await passing_time_until(clock, lambda: is_empty(node, UNATTENDED))


async def test_a_rated_race_whose_node_has_died_ends_on_the_count_and_nobody_forfeits(serve, connect, redis_url):
    clock = ManualClock()
    doomed, other = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    room = await start_rated_race(await connect(doomed), await connect(doomed))
    await doomed.app.store.close()
    result = await passing_time_until(clock, lambda: result_of(other, room))
    assert (result.winners, result.reason) == ([0, 1], "stalled")
    await passing_time_until(clock, lambda: is_empty(other, UNATTENDED))


async def test_a_race_between_friends_waits_for_them(serve, start_race):
    node = await serve(clock=(clock := ManualClock()))
    ada, *others = await start_race([node])
    for client in (ada, *others):
        await client.close()
    await eventually(lambda: clock.advance(10) or not node.registry.runners)
    clock.advance(3600)
    assert (await ada.reconnect()).phase == "playing"


async def test_a_crowd_that_returns_to_a_room_reads_its_log_once(serve, connect, start_race, redis_url):
    ada, _, _ = await start_race([await serve(store=redis_url)])
    fresh = await serve(store=redis_url)
    crowd = [await connect(fresh) for _ in range(60)]
    joining = asyncio.gather(*(spectator.join(ada.snapshot.room, "spectator") for spectator in crowd))
    calls, _ = await StoreUse(fresh.app.store).of(joining)
    assert calls["read"] == 1


class Skewed(TimeSource):
    def __init__(self, seconds):
        self.seconds = seconds

    def now(self):
        return super().now() + 1000 * self.seconds


@pytest.mark.parametrize(("skew", "warning"), [(12, "s ahead of the store's"), (-12, "s behind the store's")])
async def test_a_node_keeps_the_stores_time_and_follows_a_jump_of_its_own_clock(
    serve, redis_url, caplog, skew, warning
):
    clock = (await serve(store=redis_url, clock=(local := Skewed(skew)))).app.clock
    assert clock.now() == pytest.approx(time() * 1000, abs=2000)
    assert warning in caplog.text
    local.seconds = 100
    await clock.sync()
    assert clock.now() == pytest.approx(time() * 1000, abs=2000)
