"""However many want a day's deal, on however many nodes, it is searched for once."""

import asyncio
from datetime import date
from itertools import count

import pytest

from solitaire_protocol.messages import Refusal
from solitaire_server.lobby.daily_deals import COLLECTION, SEARCHES
from solitaire_server.runtime.scheduler import LEASE
from solitaire_server.store import SetRecord, SetScore
from tests.support.clients import refusal
from tests.support.clock import NEW_YEAR_2030, ManualClock
from tests.support.waiting import eventually


class Searches:
    """Takes the place of the nodes' solvers. Each search finds another number, once it is let go on."""

    def __init__(self, nodes):
        self.draws, self.may_end, self._numbers = [], asyncio.Event(), count(1001)
        self.may_end.set()
        for node in nodes:
            node.app.pool.run = self._run

    async def _run(self, job):
        self.draws.append(job.args[0].draw)
        await self.may_end.wait()
        return next(self._numbers)


@pytest.fixture
def crowd(connect):
    async def crowd(nodes, size):
        return [await connect(nodes[number % 2]) for number in range(size)]

    return crowd


async def deals_of(players, **options):
    rooms = await asyncio.gather(*(player.create("solo", daily="today", **options) for player in players))
    return {room.deal for room in rooms}


async def test_tomorrows_deals_are_found_before_midnight_and_kept_secret(serve_pair, crowd):
    clock = ManualClock(NEW_YEAR_2030 - 20 * 60_000)
    nodes = await serve_pair(clock=clock)
    searches, players = Searches(nodes), await crowd(nodes, 100)
    clock.advance(4 * 60)
    await players[0].ask("ping")
    assert searches.draws == []

    async def both_are_stored():
        return len(await nodes[0].app.store.records(COLLECTION)) == 2

    clock.advance(2 * 60)
    await eventually(both_are_stored)
    assert "daily: must be" in (await refusal(players[0].create("solo", daily="2030-01-01"))).message
    await players[0].create("solo", deal=1001)
    assert (await players[0].ask("place")).stake is None

    clock.advance(14 * 60)
    assert (await deals_of(players), await deals_of(players, rules={"draw": 3})) == ({1001}, {1002})
    assert searches.draws == [1, 3]


async def test_a_crowd_that_finds_no_deal_waits_for_one_search(serve_pair, crowd):
    nodes = await serve_pair(clock=ManualClock())
    searches, players = Searches(nodes), await crowd(nodes, 100)
    searches.may_end.clear()
    opening = asyncio.create_task(deals_of(players))
    await eventually(lambda: searches.draws and all(node.app.dailies._deals._searches._calls for node in nodes))
    searches.may_end.set()
    assert (await opening, searches.draws) == ({1001}, [1])
    assert await nodes[0].app.store.count(SEARCHES) == 0


async def test_the_search_of_a_node_that_has_died_is_taken_over(serve, connect, store_url):
    node = await serve(clock=(clock := ManualClock()), store=store_url)
    searches, ada = Searches([node]), await connect(node)
    await node.app.store.write(SetScore(SEARCHES, "2030-01-01:1", clock.now() + LEASE))
    opening = asyncio.create_task(deals_of([ada]))
    await eventually(lambda: node.app.dailies._deals._searches._calls)
    assert searches.draws == []
    clock.advance(LEASE / 1000)
    assert await opening == {1001}


async def test_a_search_that_fails_is_refused_and_the_next_player_tries_again(serve, connect):
    node = await serve(clock=ManualClock())
    ada = await connect(node)

    async def busy(job):
        raise Refusal("rate_limited", "Busy.")

    node.app.pool.run = busy
    assert (await refusal(deals_of([ada]))).key == "refusal-no-winnable-deal"
    Searches([node])
    assert await deals_of([ada]) == {1001}


@pytest.mark.parametrize("was_played", [False, True])
async def test_a_damaged_deal_is_logged_and_left_and_the_day_still_has_one(serve_pair, crowd, caplog, was_played):
    nodes = await serve_pair(clock=ManualClock())
    searches, players, store = Searches(nodes), await crowd(nodes, 6), nodes[0].app.store
    if was_played:
        await deals_of(players[:1])
    await store.write(SetRecord(COLLECTION, key := f"{date(2030, 1, 1)}:1", '{"de'))
    assert (await deals_of(players), searches.draws) == ({1001}, [1])
    assert await store.get(COLLECTION, key) == '{"de'
    assert key in caplog.text
