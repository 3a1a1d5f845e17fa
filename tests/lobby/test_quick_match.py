import asyncio
from collections import Counter

import pytest
from redis import Redis

from solitaire_protocol.messages import Matched
from solitaire_server.lobby.quick_match import COLLECTION, Queue
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from tests.support.clients import refusal
from tests.support.clock import ManualClock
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


async def waiting_on(node, draw=1):
    text = await node.app.context.store.get(COLLECTION, str(draw))
    return text and Queue.read(text).waiting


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
    await asyncio.gather(be_matched(ada), be_matched(bo))
    await start(ada, bo)
    await node.app.context.store.swap(f"games:{ada.welcome.player}", "XXXXXX", None, '{"format":2}')
    await ada.ask("resign")
    await eventually(lambda: "from a newer server" in caplog.text)
    assert (await bo.ask("react", reaction="thanks")).reaction == "thanks"
