"""Each trial starts its own servers, and gives figures by name. `scale` shrinks the load, for a quick look."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from statistics import mean
from time import perf_counter, process_time

from benchmarks.load import crowd
from benchmarks.load.client import LoadClient
from benchmarks.load.hosts import Host, cpu, helper, start
from benchmarks.load.races import Race, flat_out, p99, paced
from benchmarks.load.scripts import SHORTEST, idle_passes
from harness.redis_server import RedisServer
from solitaire_server.cli.running import using_store
from solitaire_server.store.redis.keys import log_key

Figures = dict[str, float]
Trial = Callable[[float], Awaitable[Figures]]

ROOMS = 300
WINDOW = 40
"""Moves in each room, where two costs are compared."""
HARD_DEAL = 70
"""In draw three, the solver uses all its time on this one."""


async def load(kind: str, scale: float) -> Figures:
    async with start(kind) as host:
        races = await host.open_races(ceil(ROOMS * scale))
        began = perf_counter()
        figures = await _cost(host, "busy", flat_out(races, SHORTEST))
        figures["moves a second"] = len(races) * SHORTEST / (perf_counter() - began)
        if host.redis:
            await asyncio.gather(*(flat_out([race], len(race.steps)) for race in races))
            figures |= await _stored_size(host.redis, [race.code for race in races[-10:]])
    async with start(kind) as host:
        races = await host.open_races(ceil(ROOMS * scale))
        figures |= await _cost(host, "paced", paced(races, 1000, 5 * scale))
        await paced(races, 2000, 5 * scale)
        figures["p99"] = p99(races)
    return {f"{kind} {name}": value for name, value in figures.items()}


async def idle(kind: str, scale: float) -> Figures:
    async with start(kind) as host:
        count, before = ceil(10_000 * scale), host.memory()
        await host.open_idle(count)
        return {f"{kind} idle KiB": (host.memory() - before) / count}


async def many_rooms(scale: float) -> Figures:
    figures: Figures = {}
    for name, count in ("few rooms", ceil(ROOMS * scale)), ("many rooms", ceil(10 * ROOMS * scale)):
        async with start("redis") as host:
            before = host.memory()
            figures |= await _cost(host, name, flat_out(await host.open_races(count), WINDOW))
            figures["race KiB"] = (host.memory() - before) / count
    return figures


async def long_game(scale: float) -> Figures:
    """The same moves from the same position, early and after many passes through the stock."""
    async with start("redis") as host:
        early, late = [await host.open_races(ceil(100 * scale)) for _ in range(2)]
        passes = idle_passes(ceil(2000 * scale))
        for race in late:
            race.steps.extendleft(reversed(passes))
        await flat_out(late, len(passes))
        figures = await _cost(host, "early", flat_out(early, WINDOW))
        return figures | await _cost(host, "late", flat_out(late, WINDOW))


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


async def _cost(host: Host, name: str, playing: Awaitable[int]) -> Figures:
    """What each move of some play has used."""

    def used() -> Figures:
        if not host.redis:
            return {f"{name} cpu": host.cpu()}
        info = host.redis.command("INFO")
        return {
            f"{name} cpu": host.cpu(),
            f"{name} store cpu": cpu(host.redis.process.pid),
            f"{name} store bytes": info["used_memory_dataset"],
            f"{name} store traffic": info["total_net_input_bytes"] + info["total_net_output_bytes"],
        }

    before = used()
    moves = await playing
    return {figure: (after - before[figure]) / moves for figure, after in used().items()}


async def _stored_size(redis: RedisServer, rooms: list[str]) -> Figures:
    """Of a finished race, at once and after the packing that a node would come to a little later."""

    def size() -> float:
        return float(mean(redis.command("MEMORY USAGE", log_key(room), "SAMPLES", 0) for room in rooms)) / 1024

    figures = {"game KiB": size(), "game entries": mean(redis.command("LLEN", log_key(room)) for room in rooms)}
    async with using_store(redis.url) as (store, _):
        began = process_time()
        for room in rooms:
            await store.pack(room)
        return figures | {"packing ms": (process_time() - began) * 1000 / len(rooms), "packed KiB": size()}


async def _pester_solver(host: Host) -> None:
    host.clients.append(client := await LoadClient.greeted(host.ports[0]))
    await client.ask(b'"snapshot"', type="create", id=1, mode="solo", deal=HARD_DEAL, rules={"draw": 3})
    while True:
        await client.ask(b'"assessed"', type="assess", id=2)
