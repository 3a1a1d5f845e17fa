"""Who is paired with whom, and what a search costs. `test_tickets.py` has second tabs, and faults."""

import asyncio
from collections import Counter

import pytest
from redis import Redis

from benchmarks.lobby.quick_match import measure, traffic
from solitaire_protocol.messages import Matched, QueueSize
from solitaire_server.lobby.tickets import Tickets
from solitaire_server.node import run_node
from solitaire_server.players import keys
from solitaire_server.players.ratings import Rating
from solitaire_server.players.totals import RATING
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.rating import FEWEST_MOVES
from solitaire_server.settings import Settings
from solitaire_server.store.records import put
from solitaire_server.time_source import TimeSource
from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.rated import beat, start_rated_race
from tests.support.stores import StoreUse, all_text
from tests.support.waiting import eventually


async def seek(player, draw=1):
    """Queue, and give the list to which matches are added."""
    rooms = []
    player.on_message = lambda message: isinstance(message, Matched) and rooms.append(message.room)
    assert (await player.ask("seek", draw=draw)).queued
    return rooms


async def be_matched(player, draw=1):
    rooms = await seek(player, draw)
    await player.until(lambda: rooms)
    await player.join(rooms[0])
    return rooms


async def start(*players):
    await asyncio.gather(*(player.ask("ready") for player in players))
    for player in players:
        await player.until(lambda player=player: player.snapshot.phase == "playing")


async def make_the_race_count(*players):
    await asyncio.gather(*(player.ask("draw") for player in players for _ in range(FEWEST_MOVES)))


async def waiting_on(node, draw=1):
    """A ticket in the pool, if there is any."""
    tickets = Tickets(node.app.store, node.app.clock)
    return next(filter(None, [await tickets.searching(player, draw) for player in await tickets.pool(draw)]), None)


async def wait_in_pool(node, player):
    rooms, tickets = await seek(player), Tickets(node.app.store, node.app.clock)

    async def is_in_pool():
        return player.welcome.player in await tickets.pool(1)

    await eventually(is_in_pool)
    return rooms


async def set_rating(node, player, rating):
    await put(node.app.store, keys.totals(player), RATING, Rating(skill=Skill(rating, 60), games=9))


@pytest.fixture
def rated(connect):
    async def rated(node, rating):
        player = await connect(node)
        await set_rating(node, player.welcome.player, rating)
        return player

    return rated


@pytest.fixture
async def clock():
    return ManualClock()


async def test_fifty_players_make_twenty_five_rooms_and_each_result_counts_once(serve, connect, redis_url, clock):
    nodes = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    players = [await connect(nodes[number % 2]) for number in range(50)]
    matches = await asyncio.gather(*map(be_matched, players))
    assert set(Counter(player.snapshot.room for player in players).values()) == {2}
    assert len(await asyncio.to_thread(logs_in, redis_url)) == 25
    await start(*players)
    await make_the_race_count(*players)
    await asyncio.gather(*(player.ask("resign") for player in players if player.snapshot.seat == 0))
    for player in players:
        await player.until(lambda player=player: player.snapshot.result)
        await player.reconnect(nodes[player.snapshot.seat].ws_url)  # A node that loads a result counts it again.
    races = [(await player.ask("statistics")).races for player in players]
    assert Counter((race.played, race.won, len(race.ratings), race.rating) for race in races) == {
        (1, 1, 1, 1541): 25,
        (1, 0, 1, 1459): 25,
    }
    assert all(len(rooms) == 1 for rooms in matches)
    leaders = (await players[0].ask("leaders")).leaders
    assert [leader.rating for leader in leaders] == [1541] * 25 + [1459] * 25


def logs_in(url):
    with Redis.from_url(url) as redis:
        return redis.keys("solitaire:*:log")


async def test_players_are_paired_by_draw_and_never_with_themselves(serve_pair, connect, clock):
    first, second = await serve_pair(clock=clock)
    ada, bo, cy = await connect(first), await connect(second), await connect(second)
    unmatched = [await seek(ada, 1)]
    await eventually(lambda: waiting_on(first))
    unmatched.append(await seek(await connect(second, token=ada.welcome.token), 1))
    await asyncio.gather(be_matched(bo, 3), be_matched(cy, 3))
    assert (bo.snapshot.room, bo.snapshot.rules.draw, bo.snapshot.rated) == (cy.snapshot.room, 3, True)
    assert unmatched == [[], []]


@pytest.mark.parametrize(
    "leave", [lambda ada: ada.ask("unseek"), lambda ada: ada.close(), lambda ada: ada.create("solo")]
)
async def test_a_player_who_cancels_or_leaves_is_out_of_the_queue(serve, connect, clock, leave):
    node = await serve(clock=clock)
    ada = await connect(node)
    await seek(ada)
    await eventually(lambda: waiting_on(node))
    await leave(ada)

    async def empty():
        return not await waiting_on(node)

    assert await eventually(empty)


async def test_a_match_is_called_off_if_one_player_never_gets_ready(serve, connect, clock):
    node = await serve(clock=clock)
    ada, bo = await connect(node), await connect(node)
    await asyncio.gather(be_matched(ada), seek(bo))
    await ada.ask("ready")
    clock.advance(10)
    await ada.until(lambda: ada.snapshot.result)
    assert (ada.snapshot.result.reason, any((await ada.reconnect()).piles.values())) == ("called_off", False)
    assert (await ada.ask("statistics")).races.played == 0
    assert (await refusal(ada.ask("replay", room=ada.snapshot.room))).message == "This game was never dealt."


async def test_invitations_and_rematches_are_not_rated_and_forgetting_leaves_the_leaderboard(
    serve, connect, start_race
):
    node = await serve()
    ada, bo, _ = await start_race([node])
    await ada.ask("resign")
    await asyncio.gather(be_matched(ada), be_matched(bo))
    await start(ada, bo)
    await make_the_race_count(ada, bo)
    await ada.ask("resign")
    await asyncio.gather(ada.ask("rematch"), bo.ask("rematch"))
    await ada.until(lambda: ada.snapshot.next_room)
    assert not (await ada.join(ada.snapshot.next_room)).rated
    races = (await ada.ask("statistics")).races
    assert (races.played, len(races.ratings)) == (2, 1)
    await bo.ask("statistics")
    await ada.ask("forget")
    assert [leader.name for leader in (await ada.ask("leaders")).leaders] == ["Bo"]


async def test_a_node_that_stops_takes_its_players_out_of_the_queue(serve, connect, redis_url, clock):
    other = await serve(store=redis_url, clock=clock)
    async with run_node(Settings(port=0, store=redis_url), clock) as node:
        await seek(await connect(node))
        await eventually(lambda: waiting_on(other))
    assert not await waiting_on(other)


async def test_a_record_from_a_newer_server_does_not_close_the_room(serve, connect, caplog):
    node = await serve()
    ada, bo = await connect(node), await connect(node)
    await start_rated_race(ada, bo)
    await node.app.context.store.swap(f"games:{ada.welcome.player}", "XXXXXX", None, '{"format":2}')
    await ada.ask("resign")
    await eventually(lambda: "from a newer server" in caplog.text)
    assert (await bo.ask("react", reaction="thanks")).reaction == "thanks"


async def test_the_nearest_rating_is_taken_at_once_and_anyone_after_a_wait(serve_pair, rated, clock):
    first, second = await serve_pair(clock=clock)
    low, high, top = [await wait_in_pool(first, await rated(first, rating)) for rating in (1380, 1650, 2900)]
    newcomer = await rated(second, 1550)
    rooms = await be_matched(newcomer)
    assert [seat.rating for seat in newcomer.snapshot.seats] == [1650, 1550]
    assert await eventually(lambda: high) == rooms
    assert low == top == []
    clock.advance(20)
    assert await eventually(lambda: low) == await eventually(lambda: top)


async def test_a_fresh_rival_is_preferred_to_one_with_whom_the_days_races_are_used_up(serve, connect, rated, clock):
    node = await serve(clock=clock)
    ada, bo = await connect(node), await connect(node)
    for _ in range(3):
        await beat(ada, bo)
    for player, rating in [(ada, 1500), (bo, 1350)]:
        await player.ask("statistics")
        await set_rating(node, player.welcome.player, rating)
    await wait_in_pool(node, bo)
    await wait_in_pool(node, await rated(node, 1650))
    await be_matched(ada)
    assert (ada.snapshot.rated, [seat.rating for seat in ada.snapshot.seats]) == (True, [1650, 1500])


async def test_the_room_has_the_name_and_rating_of_the_moment_of_pairing(serve, connect, store_url, clock):
    node = await serve(store=store_url, clock=clock)
    ada, bo = await connect(node, name="Lovelace"), await connect(node)
    await beat(ada, bo)
    await wait_in_pool(node, ada)
    name = (await ada.ask("forget")).name
    assert "Lovelace" not in await all_text(store_url)
    await be_matched(bo)
    assert [(seat.name, seat.rating) for seat in bo.snapshot.seats] == [(name, 1500), (bo.welcome.name, 1459)]
    assert await node.app.history.expects(ada.welcome.player, bo.snapshot.room)


async def test_searchers_are_told_how_many_want_their_draw_when_that_changes(serve_pair, connect, rated, clock):
    first, second = await serve_pair(clock=clock)
    ada, bo, told = await rated(first, 100), await rated(second, 2900), []
    await wait_in_pool(first, ada)
    ada.on_message = lambda message: isinstance(message, QueueSize) and told.append(message.searching)
    assert (await (await connect(second)).ask("seek", draw=3)).searching == 1
    assert (await bo.ask("seek")).searching == 2
    clock.advance(2)
    await ada.until(lambda: told)
    assert (await bo.ask("unseek")).searching == 0
    await eventually(lambda: clock.advance(1) or len(told) > 1)
    assert told == [2, 1]


async def test_another_node_is_told_of_a_match_and_does_not_poll_for_it(serve, connect, redis_url, clock):
    first, second = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, bo = await connect(first), await connect(second)
    rooms, use = await wait_in_pool(first, ada), StoreUse(first.app.store)
    await be_matched(bo)
    await ada.until(lambda: rooms)
    assert use.calls <= Counter(get=1, read=1, page=1)  # Its ticket, its room, and the look after entering the pool.


async def test_a_search_reads_none_of_the_players_unfinished_games(serve, connect, clock):
    node = await serve(clock=clock)
    ada = await connect(node)
    await ada.create("solo")
    await ada.ask("draw")
    calls, _ = await StoreUse(node.app.store).of(ada.ask("seek"))
    assert (calls["read"], calls["write"] > 0) == (0, True)


@pytest.mark.parametrize("where", [{"nodes": 2}, {"sqlite": True}], ids=["redis", "sqlite"])
async def test_a_crowd_that_presses_together_all_races_at_a_small_cost(where):
    outcome = await measure(120, **where)
    assert (outcome.races_running, outcome.called_off) == (60, 0)
    assert "sqlite" in where or outcome.redis_bytes_per_player < 20_000


async def test_rivals_on_different_nodes_also_cost_under_20_kb_each(serve, connect, redis_url, shared_redis, clock):
    nodes = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    warm_up, *pairs = [[await connect(node) for node in nodes] for _ in range(11)]
    await start_rated_race(*warm_up, draws=0)  # Redis is sent the scripts once.
    before = traffic(shared_redis)
    for pair in pairs:
        await start_rated_race(*pair, draws=0)
    assert (traffic(shared_redis) - before) / 20 < 20_000


class SkewedClock(TimeSource):
    def __init__(self, seconds):
        self._skew = seconds * 1000

    def now(self):
        return super().now() + self._skew


@pytest.mark.parametrize("skews", [(0, 12), (12, 0), (-6, 6)])
async def test_a_match_plays_across_nodes_whose_clocks_differ(serve, connect, redis_url, caplog, skews):
    nodes = [await serve(store=redis_url, clock=SkewedClock(skew)) for skew in skews]
    ada, bo = [await connect(node) for node in nodes]
    await beat(ada, bo)
    assert (ada.snapshot.result.reason, ada.snapshot.ratings[ada.snapshot.seat].after) == ("resigned", 1541)
    assert f"This node's clock is {max(skews)}.0 s ahead of the store's." in caplog.text
