"""The shipped proxy, while a node is cut off from Redis or frozen."""

import asyncio
import signal

import pytest
from websockets.exceptions import InvalidStatus

from harness.http import fetch
from harness.tcp_relay import TcpRelay
from tests.support.clients import refusal
from tests.support.waiting import eventually

FEW_SECONDS = 8
"""As long as the page waits for a health check."""


async def statuses(site, path):
    return {(await fetch(site.port, path)).status for _ in range(6)}


@pytest.mark.usefixtures("redis_url")
async def test_cutting_one_node_off_from_redis_in_mid_race_costs_nobody_the_game(
    proxy, races, connect, shared_redis, cleanup
):
    relays = [await cleanup.enter_async_context(TcpRelay(shared_redis.port)) for _ in range(2)]
    site = await proxy("/", [f"redis://127.0.0.1:{relay.port}/0" for relay in relays])
    under_way = await races([site])
    clients = [racer.client for racer in under_way.racers]

    # First as a firewall that drops packets. Then, with everybody on the other node, as a Redis that hangs up.
    for relay, cut, node in zip(relays, (TcpRelay.swallow, TcpRelay.refuse), site.nodes, strict=True):
        before = [client.socket for client in clients]
        cut(relay)
        assert await statuses(site, "/healthz") == await statuses(site, "/") == {200}
        with pytest.raises(InvalidStatus, match="503"):
            await connect(node)
        for _ in range(20):
            await (await connect(site)).create("solo")
        await under_way.go_on()
        assert [client.socket for client in clients] != before
        await eventually(lambda: not any(any(client.presence.away_since) for client in clients))
        relay.restore()
        await eventually(node.is_healthy)

    await under_way.end_with_nothing_lost(shared_redis.url)
    assert {(await refusal(client.ask("claim"))).code for client in clients} == {"illegal_move"}

    for relay in relays:
        relay.refuse()
    assert (await statuses(site, "/healthz"), await statuses(site, "/")) == ({503}, {200})
    with pytest.raises(InvalidStatus, match="503"):
        await connect(site)
    relays[0].restore()
    await eventually(site.nodes[0].is_healthy)
    assert await statuses(site, "/healthz") == {200}


async def test_a_frozen_node_is_passed_over_within_a_few_seconds(proxy, connect):
    site = await proxy("/")
    site.nodes[0].process.send_signal(signal.SIGSTOP)
    async with asyncio.timeout(FEW_SECONDS):
        players = asyncio.gather(*(connect(site) for _ in range(4)))
        pages = await asyncio.gather(*(fetch(site.port, path) for path in ["/", "/healthz"] * 2))
        for player in await players:
            await player.create("solo")
    assert {page.status for page in pages} == {200}
