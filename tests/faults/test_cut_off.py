"""Nodes that cannot store a move. They run in this process, so that the clock is ours and their patience short."""

import asyncio

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import CloseCode

from harness.http import fetch
from harness.redis_server import RedisServer, free_port
from harness.tcp_relay import TcpRelay
from solitaire_server.net import health
from solitaire_server.rooms.modes.race import STALL_AFTER, STALL_WARNING
from solitaire_server.rooms.modes.turns import TURN
from solitaire_server.runtime.presence import HEARTBEAT
from solitaire_server.runtime.runner import PRESENCE_TTL
from tests.support.clients import agree, begin_game, refusal
from tests.support.waiting import eventually


@pytest.fixture
async def relay(cleanup, shared_redis, redis_url):
    return await cleanup.enter_async_context(TcpRelay(shared_redis.port))


@pytest.fixture
async def nodes(serve, relay, redis_url, clock, monkeypatch):
    """Only the first reaches Redis through the relay."""
    monkeypatch.setattr(health, "PROBE_EVERY", 0.02)
    monkeypatch.setattr(health, "GRACE", 0.1)
    return [await serve(store=store, clock=clock) for store in (f"redis://127.0.0.1:{relay.port}/0", redis_url)]


@pytest.fixture(params=["refusing", "silent", "read-only"])
def cut(request, relay, cleanup, tmp_path):
    if request.param == "read-only":
        replica = cleanup.enter_context(RedisServer(tmp_path, "--replicaof", "127.0.0.1", str(free_port())))
        return lambda: relay.restore(replica.port)
    return relay.refuse if request.param == "refusing" else relay.swallow


async def status(node, path="/healthz"):
    return (await fetch(node.port, path)).status


async def is_well(node):
    return await status(node) == 200


async def pass_time(clock, milliseconds, *nodes):
    """In steps, with a heartbeat from each of these nodes, so that their presence does not expire."""
    for _ in range(0, milliseconds, HEARTBEAT):
        clock.advance(HEARTBEAT / 1000)
        for node in nodes:
            await asyncio.gather(*(runner._heartbeat() for runner in node.registry.runners.values()))


async def test_idle_players_are_sent_away_and_no_new_ones_taken(nodes, cut, start_race, connect, clock):
    cut_off, well = nodes
    ada, bo, _ = await start_race(nodes)
    cut()
    await ada.socket.wait_closed()
    assert ada.socket.close_code == CloseCode.TRY_AGAIN_LATER
    with pytest.raises(InvalidStatus, match="503"):
        await connect(cut_off)
    assert (await status(cut_off), await status(cut_off, "/"), await status(well)) == (503, 200, 200)

    await ada.reconnect(well.ws_url)
    clock.advance(80)
    assert "Ada" in (await refusal(bo.ask("claim"))).message
    await ada.ask("draw")
    await agree(ada, bo)


async def test_a_short_outage_moves_nobody(nodes, relay, start_race, monkeypatch):
    monkeypatch.setattr(health, "GRACE", 60)
    ada, bo, _ = await start_race(nodes)
    relay.refuse()
    assert (await refusal(ada.ask("draw"))).code == "unavailable"
    assert await status(nodes[0]) == 503
    relay.restore()
    await eventually(lambda: is_well(nodes[0]))
    await ada.ask("draw")
    await agree(ada, bo)


@pytest.mark.parametrize("outage", [20, 600])
async def test_when_every_node_loses_redis_the_first_player_back_can_claim_nothing(
    nodes, relay, serve, start_race, clock, outage
):
    pair = [nodes[0], await serve(store=f"redis://127.0.0.1:{relay.port}/0", clock=clock)]
    ada, bo, _ = await start_race(pair)
    relay.refuse()
    await asyncio.gather(ada.socket.wait_closed(), bo.socket.wait_closed())
    await eventually(lambda: all(node.registry.runners[ada.snapshot.room].replica.interrupted for node in pair))
    clock.advance(outage)
    relay.restore()
    for node in pair:
        await eventually(lambda node=node: is_well(node))
    assert (await bo.reconnect()).clock.read(clock.now()) == 0
    clock.advance(59)
    assert "Ada" in (await refusal(bo.ask("claim"))).message
    assert (await ada.reconnect()).phase == "playing"


@pytest.mark.parametrize(("mode", "limit"), [("turns", TURN), ("race", STALL_AFTER)])
async def test_no_deadline_passes_while_a_players_node_is_cut_off(nodes, relay, connect, clock, mode, limit):
    ada, bo = [await connect(node) for node in nodes]
    await begin_game(ada, [bo], mode)
    await pass_time(clock, limit - STALL_WARNING, *nodes)
    await bo.until(lambda: bo.snapshot.clock.deadline)
    await pass_time(clock, STALL_WARNING - HEARTBEAT, *nodes)
    heard = []
    bo.on_message = lambda message: message.type == "event" and heard.append(message.action)
    relay.refuse()
    await ada.socket.wait_closed()
    await pass_time(clock, PRESENCE_TTL, nodes[1])
    await bo.until(lambda: heard)
    assert heard == ["resume"]


async def test_a_deadline_passes_at_once_when_both_nodes_are_well(nodes, connect, clock):
    ada, bo = [await connect(node) for node in nodes]
    await begin_game(ada, [bo], "turns")
    first = bo.snapshot.turn
    await pass_time(clock, TURN, *nodes)
    await bo.until(lambda: bo.snapshot.turn != first)
    assert bo.snapshot.clock.elapsed == 0


async def test_a_heartbeat_from_before_a_deadline_accuses_no_node_of_an_outage(nodes, connect, clock, monkeypatch):
    ada, bo = [await connect(node) for node in nodes]
    await begin_game(ada, [bo], "turns")
    await pass_time(clock, TURN - PRESENCE_TTL, *nodes)
    [runner], store = nodes[1].registry.runners.values(), nodes[1].app.context.store
    check_in, heard = store.check_in, []

    async def answer_after_the_deadline(*arguments):
        monkeypatch.setattr(store, "check_in", check_in)
        heartbeat = await check_in(*arguments)
        clock.advance(PRESENCE_TTL / 1000)
        return heartbeat

    bo.on_message = lambda message: message.type == "event" and heard.append(message.action)
    monkeypatch.setattr(store, "check_in", answer_after_the_deadline)
    runner.notify("presence")
    await bo.until(lambda: heard)
    assert heard == ["time_out"]
