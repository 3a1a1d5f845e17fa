"""Each trial starts its own servers, and gives figures by name. `scale` shrinks the load, for a quick look."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from statistics import mean
from time import perf_counter

from benchmarks.load import crowd
from benchmarks.load.client import LoadClient
from benchmarks.load.hosts import Host, helper, start
from benchmarks.load.races import Race, flat_out, p99, paced
from benchmarks.load.scripts import SHORTEST, idle_passes
from solitaire_server.cli.running import using_store
from solitaire_server.store.redis.keys import log_key

Figures = dict[str, float]
Trial = Callable[[float], Awaitable[Figures]]

ROOMS = 300
WINDOW = 40
"""Moves in each room, where two costs are compared."""
HARD_DEAL = 70
"""In draw three, the solver uses all its time on this one."""


async def idle(scale: float) -> Figures:
    async with start("redis") as host:
        await host.open_idle(1)  # The first loads what all share.
        count, before = ceil(10_000 * scale), host.memory()
        await host.open_idle(count)
        return {"idle KiB": (host.memory() - before) / count}


async def many_rooms(scale: float) -> Figures:
    """The node fills, plays, and then has a third of its clients replaced."""
    figures: Figures = {}
    for name, count in ("few rooms", ceil(ROOMS * scale)), ("many rooms", ceil(10 * ROOMS * scale)):
        async with start("timed") as host:
            await host.open_races(1)
            before, races = host.memory(), await host.open_races(count)
            figures |= await host.cost(name, flat_out(races, WINDOW))
            figures["race KiB"] = (host.memory() - before) / count
            for race in races[::3]:
                race.leave()
            await host.open_races(count // 3)
            figures["longest pause"] = max(host.pauses(), default=0)
    return figures


async def stored_race(scale: float) -> Figures:
    """A finished race's size, at once and after the packing that a node would come to a little later."""
    async with start("redis") as host:
        redis = host.redis
        assert redis
        races = await host.open_races(10)
        await asyncio.gather(*(flat_out([race], len(race.steps)) for race in races))

        def size() -> float:
            return float(mean(redis.command("MEMORY USAGE", log_key(race.code), "SAMPLES", 0) for race in races)) / 1024

        unpacked = size()
        async with using_store(redis.url) as (store, _):
            for race in races:
                await store.pack(race.code)
        return {"game KiB": unpacked, "packed KiB": size()}


async def long_game(scale: float) -> Figures:
    """The same moves from the same position, early and after many passes through the stock."""
    async with start("redis") as host:
        early, late = [await host.open_races(ceil(100 * scale)) for _ in range(2)]
        passes = idle_passes(ceil(2000 * scale))
        for race in late:
            race.steps.extendleft(reversed(passes))
        await flat_out(late, len(passes))
        figures = await host.cost("early", flat_out(early, WINDOW))
        return figures | await host.cost("late", flat_out(late, WINDOW))


async def one_room(kind: str, scale: float) -> Figures:
    """Twenty moves a second in one room: by itself, before a crowd, and while the solver is busy."""

    async def delay(race: Race) -> float:
        await paced([race], 20, SHORTEST / 20 * scale)
        return p99([race])

    async with start(kind) as host:
        alone, watched, beside_solver = await host.open_races(3)
        figures = {f"{kind} alone p99": await delay(alone)}
        if host.nodes:
            async with helper(crowd.__name__, host.ports[0], watched.code, ceil(1000 * scale)):
                figures["crowd p99"] = await delay(watched)
            questions = [asyncio.create_task(_pester_solver(host)) for _ in range(4)]
            figures["solver p99"] = await delay(beside_solver)
            for task in questions:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
        return figures


async def restart(scale: float) -> Figures:
    """From the new process listening to the last client having its table, when all call at once."""

    async def resume(race: Race, client: LoadClient) -> None:
        host.clients.append(back := await LoadClient.greeted(host.ports[0], client.token))
        await back.ask(b'"snapshot"', type="join", id=1, room=race.code)

    async with start("redis") as host:
        races = await host.open_races(ceil(5000 / 3 * scale))
        await flat_out(races, WINDOW)
        await host.nodes[0].stop()
        began = perf_counter()
        await host.nodes[0].start()
        listening = perf_counter()
        await asyncio.gather(*(resume(race, client) for race in races for client in race.clients))
        return {"start seconds": listening - began, "resume seconds": perf_counter() - listening}


async def _pester_solver(host: Host) -> None:
    host.clients.append(client := await LoadClient.greeted(host.ports[0]))
    await client.ask(b'"snapshot"', type="create", id=1, mode="solo", deal=HARD_DEAL, rules={"draw": 3})
    while True:
        await client.ask(b'"assessed"', type="assess", id=2)
