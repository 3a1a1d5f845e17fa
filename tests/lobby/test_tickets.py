"""A player has one search or quick match at a time, whatever their tabs or the nodes do."""

import asyncio
from contextlib import suppress

import pytest

from solitaire_protocol.messages import Refusal
from solitaire_server.lobby.tickets import POOLS, RACING, SEARCHING, TICKETS
from solitaire_server.store import SetRecord, Unavailable
from tests.lobby.test_quick_match import be_matched, seek, wait_in_pool
from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.rated import matched, start_rated_race
from tests.support.waiting import eventually


@pytest.fixture
async def clock():
    return ManualClock()


@pytest.fixture
async def nodes(serve, redis_url, clock):
    return [await serve(store=redis_url, clock=clock) for _ in range(2)]


async def is_clear(store):
    sizes = [await store.count(name) for name in (*SEARCHING.values(), *POOLS.values(), RACING)]
    return not (any(sizes) or await store.records(TICKETS))


def fail_once(monkeypatch, store, method, *, lands, when=lambda *arguments: True):
    """Gives a list, to which the call is added when it has failed."""
    real, failed = getattr(store, method), []

    async def failing(*arguments):
        if failed or not when(*arguments):
            return await real(*arguments)
        if lands:
            await real(*arguments)
        failed.append(lambda: real(*arguments))
        raise Unavailable("No answer.")

    monkeypatch.setattr(store, method, failing)
    return failed


def is_pairing(*writes):
    return any(write[0] == RACING and write.new for write in writes)


async def test_twenty_tabs_at_once_get_one_race(serve_pair, connect, clock):
    nodes = await serve_pair(clock=clock)
    token = (await connect(nodes[0])).welcome.token
    tabs = [await connect(nodes[number % 2], token=token) for number in range(20)]
    matches = await asyncio.gather(*map(seek, tabs))
    await eventually(lambda: sum(bool(tab.errors) for tab in tabs) == 19)
    assert {(error.code, error.key) for tab in tabs for error in tab.errors} == {
        ("replaced", "refusal-search-replaced")
    }
    [room] = await be_matched(await connect(nodes[1]))
    assert await eventually(lambda: [each for rooms in matches for each in rooms]) == [room]
    refusals = await asyncio.gather(*(refusal(tab.ask("seek")) for tab in tabs))
    assert {(each.key, each.params["room"]) for each in refusals} == {("refusal-already-racing", room)}


async def test_twenty_tabs_among_twenty_rivals_get_one_race(serve_pair, connect, clock):
    nodes = await serve_pair(clock=clock)
    ada = (await connect(nodes[0])).welcome
    tabs = [await connect(nodes[number % 2], token=ada.token) for number in range(20)]
    rivals = [await connect(nodes[number % 2]) for number in range(21)]

    async def is_matched(tab):
        with suppress(Refusal):
            rooms = await seek(tab)
            await tab.until(lambda: rooms or tab.errors)
            return bool(rooms)
        return False

    outcomes = await asyncio.gather(*map(is_matched, tabs), *map(be_matched, rivals))
    assert sum(outcomes[:20]) == 1
    assert sum(seat.player == ada.player for rival in rivals for seat in rival.snapshot.seats) == 1


async def test_a_search_replaces_one_for_another_draw_and_its_own_connections_silently(serve, connect, clock):
    node = await serve(clock=clock)
    ada = await connect(node)
    await ada.ask("seek", draw=3)
    await wait_in_pool(node, ada)
    assert ada.errors == []
    await (await connect(node, token=ada.welcome.token)).ask("seek", draw=3)
    await ada.until(lambda: ada.errors)
    assert (await (await connect(node)).ask("seek")).searching == 1


async def test_a_racer_cannot_search_even_after_deleting_and_can_as_soon_as_it_is_over(serve_pair, connect, clock):
    first, second = await serve_pair(clock=clock)
    ada, bo = await connect(first), await connect(second)
    room = await start_rated_race(ada, bo)
    tab = await connect(second, token=ada.welcome.token)
    await tab.ask("forget")
    refused = await refusal(tab.ask("seek", draw=3))
    assert (refused.code, refused.params) == ("illegal_move", {"room": room, "seat": "taken"})
    await ada.ask("resign")
    await bo.join(await matched(bo, tab))
    assert sorted(seat.rating for seat in bo.snapshot.seats) == [1500, 1541]


async def test_a_result_that_no_node_has_counted_is_counted_before_the_next_match(nodes, connect, monkeypatch):
    ada, bo = [await connect(nodes[0]) for _ in range(2)]
    await start_rated_race(ada, bo)
    failed = fail_once(monkeypatch, nodes[0].app.history, "count", lands=False)
    await ada.ask("resign")
    await eventually(lambda: failed)
    await nodes[0].app.store.close()
    back = await connect(nodes[1], token=ada.welcome.token)
    table = await back.join(await matched(back, await connect(nodes[1])))
    assert table.seats[table.seat].rating == 1459


async def test_a_finished_race_leaves_nothing(serve, connect, store_url, clock):
    node = await serve(store=store_url, clock=clock)
    ada, bo = await connect(node), await connect(node)
    await start_rated_race(ada, bo)
    await ada.ask("resign")
    await eventually(lambda: is_clear(node.app.store))


async def test_a_cancel_that_crosses_a_match_holds_both_until_it_is_called_off(nodes, connect, clock, monkeypatch):
    ada, bo = [await connect(node) for node in nodes]
    fail_once(monkeypatch, nodes[1].app.store, "signal", lands=False)
    unheard = await wait_in_pool(nodes[0], ada)
    [room] = await be_matched(bo)
    await ada.ask("unseek")
    assert (await refusal(ada.ask("seek"))).params == {"room": room, "seat": "waiting"}
    clock.advance(10)
    await bo.until(lambda: bo.snapshot.result)
    assert unheard == []
    assert await matched(ada, bo) != room


@pytest.mark.parametrize(
    "fault",
    [
        {"method": "signal", "lands": False},
        {"method": "write", "lands": True, "when": is_pairing},
        {"method": "write", "lands": False, "when": is_pairing},
        {"method": "append_and_score", "lands": True},
        {"method": "append_and_score", "lands": False},
    ],
    ids=["signal lost", "pairing unanswered", "pairing lost", "opening unanswered", "opening lost"],
)
async def test_two_players_get_one_room_whichever_call_fails(nodes, connect, clock, monkeypatch, shared_redis, fault):
    ada, bo = [await connect(node) for node in nodes]
    failed = fail_once(monkeypatch, nodes[1].app.store, **fault)
    hers, his = await wait_in_pool(nodes[0], ada), await seek(bo)
    await eventually(lambda: failed)
    clock.advance(2)
    assert await eventually(lambda: hers) == await eventually(lambda: his)
    assert not await failed[0]()  # It changes nothing if it comes late.
    assert len(shared_redis.command("KEYS", "solitaire:*:log")) == 1


async def test_a_room_is_opened_though_the_node_that_paired_it_has_died(nodes, connect, clock, monkeypatch):
    ada, bo = [await connect(node) for node in nodes]
    failed = fail_once(monkeypatch, nodes[1].app.store, "write", lands=True, when=is_pairing)
    rooms, _ = await wait_in_pool(nodes[0], ada), await seek(bo)
    await eventually(lambda: failed)
    await nodes[1].app.store.close()
    clock.advance(2)
    await ada.until(lambda: rooms)
    back = await connect(nodes[0], token=bo.welcome.token)
    assert (await back.join((await refusal(back.ask("seek"))).params["room"])).room == rooms[0]


async def test_a_match_whose_room_nobody_opened_is_swept(nodes, connect, clock, monkeypatch):
    doomed, store = nodes[0], nodes[1].app.store
    failed = fail_once(monkeypatch, doomed.app.store, "write", lands=True, when=is_pairing)
    for _ in range(2):
        await seek(await connect(doomed))
    await eventually(lambda: failed)
    await doomed.app.store.close()
    assert not await is_clear(store)
    await eventually(lambda: clock.advance(60) or is_clear(store))


async def test_a_dead_nodes_search_is_soon_neither_counted_nor_matched_and_is_swept(nodes, connect, clock):
    doomed, other = nodes
    await wait_in_pool(doomed, await connect(doomed))
    await doomed.app.store.close()
    clock.advance(6)
    bo = await connect(other)
    assert (await bo.ask("seek")).searching == 1
    await wait_in_pool(other, bo)
    await bo.ask("unseek")
    await eventually(lambda: clock.advance(1) or is_clear(other.app.store))


@pytest.mark.parametrize("damage", ['{"player":', None], ids=["damaged", "lost"])
async def test_a_bad_ticket_stops_neither_the_others_nor_its_player(nodes, connect, clock, caplog, damage):
    ada, bo, cy, di = await connect(nodes[0]), *[await connect(nodes[1]) for _ in range(3)]
    rooms = await wait_in_pool(nodes[0], ada)
    await nodes[0].app.store.write(*(SetRecord(TICKETS, each.welcome.player, damage) for each in (ada, di)))
    await matched(bo, cy)
    assert (f"The record '{ada.welcome.player}' in '{TICKETS}' is damaged" in caplog.text) == bool(damage)
    hers = await seek(di)
    clock.advance(2)
    assert await eventually(lambda: rooms) == await eventually(lambda: hers)


async def test_a_damaged_room_does_not_lock_its_players_out(nodes, connect, shared_redis, caplog):
    ada, bo = [await connect(node) for node in nodes]
    room = await matched(ada, bo)
    shared_redis.command("LSET", f"solitaire:{{{room}}}:log", 0, "tag {")
    assert await matched(ada, bo) != room
    assert f"The log of room {room} is damaged" in caplog.text
