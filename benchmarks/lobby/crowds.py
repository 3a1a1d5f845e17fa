"""Many ask for the same at once: a match, the day's deal, a room."""

import asyncio
from contextlib import AsyncExitStack
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks.load.client import LoadClient
from benchmarks.load.hosts import start
from benchmarks.load.races import flat_out, several
from benchmarks.load.scripts import SHORTEST
from benchmarks.load.trials import Figures
from benchmarks.lobby import quick_match
from harness.redis_server import RedisServer
from solitaire_protocol.client import Client
from solitaire_server.advice.pool import Pool
from solitaire_server.lobby import daily_deals
from solitaire_server.node import Node, run_node
from solitaire_server.runtime import clock
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

DAY = 86_400_000


class Shifted(TimeSource):
    """The real time, and so many milliseconds more."""

    def __init__(self, by: int) -> None:
        self.by = by

    def now(self) -> int:
        return super().now() + self.by


async def pairing(kind: str, scale: float) -> Figures:
    outcome = await quick_match.measure(2 * ceil(500 * scale), sqlite=kind == "sqlite")
    return {
        f"{kind} races": outcome.races_running,
        f"{kind} pairing seconds": outcome.seconds,
        f"{kind} called off": outcome.called_off,
        f"{kind} pairing KB": (outcome.redis_bytes_per_player or 0) / 1000,
    }


async def midnight(scale: float) -> Figures:
    """On two nodes, with the real solver. It is a week from now, so that the nodes do not take Redis's time."""
    time = Shifted(7 * DAY - TimeSource().now() % DAY - daily_deals.AHEAD // 2)
    with patch.object(Pool, "run", autospec=True, side_effect=Pool.run) as searches:
        async with AsyncExitStack() as stack:
            nodes = await _nodes(stack, time, time)
            while len(await nodes[0].app.store.records(daily_deals.COLLECTION)) < len(daily_deals.DRAWS):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            ahead, crowd = searches.call_count, await _crowd(stack, nodes, ceil(100 * scale))
            time.by += daily_deals.AHEAD // 2
            await asyncio.gather(*(player.create("solo", daily="today") for player in crowd))
            return {
                "searches ahead": ahead / len(daily_deals.DRAWS),
                "searches waited for": searches.call_count - ahead,
            }


async def skew(scale: float) -> Figures:
    """Each of ten pairs has a player on each node."""
    with patch.object(clock.log, "warning") as warnings:
        async with AsyncExitStack() as stack:
            crowd = await _crowd(stack, await _nodes(stack, Shifted(0), Shifted(12_000)), 20)
            for pair in zip(crowd[::2], crowd[1::2], strict=True):
                await asyncio.gather(*map(quick_match.play_quick_match, pair))
            called_off = sum(player.snapshot.phase != "playing" for player in crowd[::2])
    return {"skew called off": called_off, "skew warnings": warnings.call_count}


async def spectators(scale: float) -> Figures:
    async with start("redis") as host:
        assert host.redis
        [race] = await host.open_races(1)
        await flat_out([race], SHORTEST)
        await (node := host.nodes[0]).stop()
        await node.start()
        host.pids = [node.process.pid]
        crowd = await several(ceil(300 * scale), lambda _: LoadClient.greeted(node.port))
        host.clients += crowd
        host.redis.command("CONFIG RESETSTAT")
        before = host.memory()
        join: dict[str, Any] = {"type": "join", "id": 1, "room": race.code, "role": "spectator"}
        await asyncio.gather(*(client.ask(b'"snapshot"', **join) for client in crowd))
        reads = host.redis.command("INFO", "commandstats")["cmdstat_lrange"]["calls"]
        return {"log reads": reads, "crowd MiB": (host.memory("VmHWM") - before) / 1024}


async def _nodes(stack: AsyncExitStack, *clocks: TimeSource) -> list[Node]:
    redis = stack.enter_context(RedisServer(Path(stack.enter_context(TemporaryDirectory()))))
    settings = Settings(port=0, store=redis.url, countdown=0, no_rate_limits=True)
    return [await stack.enter_async_context(run_node(settings, time)) for time in clocks]


async def _crowd(stack: AsyncExitStack, nodes: list[Node], count: int) -> list[Client]:
    return [await stack.enter_async_context(Client(nodes[number % len(nodes)].ws_url)) for number in range(count)]
