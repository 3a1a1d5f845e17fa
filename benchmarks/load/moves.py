"""What a move costs and how long it takes, on our server and on its peers."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from math import ceil
from time import perf_counter

from benchmarks.load.hosts import Host, start
from benchmarks.load.races import Race, flat_out, p99, paced
from benchmarks.load.report import BYTES, MICROS, MILLIS, MORE, TIMES, Row, excess, of, ratio
from benchmarks.load.scripts import SHORTEST
from benchmarks.load.trials import ROOMS, Figures, Trial

HOSTS = {
    "relay": "Relay",
    "websockets": "Relay on websockets' asyncio layer",
    "colyseus": "Colyseus",
    "redis": "Ours, on Redis",
    "two nodes": "Ours, on two nodes",
    "sqlite": "Ours, on SQLite",
}
PACES = {"busy": "300 busy rooms", "paced": "1,000 moves a second"}
WARM_UP = 20
"""Moves in each room that are not measured, since Node compiles its code while it runs."""
TURN = 15


async def busy(kinds: Sequence[str], scale: float) -> Figures:
    """The servers take short turns, because a shared machine's speed changes by the second."""
    async with AsyncExitStack() as stack:
        hosts = [await stack.enter_async_context(start(kind)) for kind in kinds]
        races = [await _warmed_up(host, scale) for host in hosts]
        totals = [Counter[str]() for _ in hosts]
        for _ in range((SHORTEST - WARM_UP) // TURN):
            for host, own, total in zip(hosts, races, totals, strict=True):
                total.subtract(host.usage() | {"seconds": perf_counter()})
                moves = await flat_out(own, TURN)
                total.update(host.usage() | {"seconds": perf_counter(), "moves": moves})
    return {
        f"{kind} busy {name}": amount / total["moves"]
        for kind, total in zip(kinds, totals, strict=True)
        for name, amount in total.items()
    }


async def steady(kind: str, scale: float) -> Figures:
    async with start(kind) as host:
        races = await _warmed_up(host, scale)
        figures = await host.cost("paced", paced(races, 1000, 5 * scale))
        if host.redis:
            host.redis.command("CONFIG", "SET", "latency-monitor-threshold", 1)
        await paced(races, 2000, 5 * scale)
        figures["p99"] = p99(races)
        if kind == "redis" and host.redis:
            syncs = host.redis.command("LATENCY", "HISTORY", "aof-fsync-always")
            figures["longest sync"] = max((milliseconds for _, milliseconds in syncs), default=0)
            host.redis.command("CONFIG", "SET", "appendfsync", "no")
            await paced(races, 2000, 5 * scale)
            figures["unsynced p99"] = p99(races)
    return {f"{kind} {name}": value for name, value in figures.items()}


async def _warmed_up(host: Host, scale: float) -> list[Race]:
    await flat_out(races := await host.open_races(ceil(ROOMS * scale)), WARM_UP)
    return races


def trials(kinds: Sequence[str]) -> list[Trial]:
    return [partial(busy, kinds), *(partial(steady, kind) for kind in kinds)]


def rows(kinds: Sequence[str]) -> list[Row]:
    limits = {("colyseus", "busy"): 1.15, ("websockets", "busy"): 1.7, ("websockets", "paced"): 2}
    return [
        *(
            Row(
                f"CPU per move on Redis, {title}, against: {HOSTS[peer]}",
                ratio(f"redis {pace} cpu", f"{peer} {pace} cpu"),
                TIMES,
                limits.get((peer, pace)),
            )
            for peer in ("colyseus", "relay", "websockets")
            if peer in kinds
            for pace, title in PACES.items()
        ),
        Row("p99 at 2,000 moves a second, beyond the relay's", excess("redis p99", "relay p99"), MORE, 15),
        Row("The same if Redis does not sync", excess("redis unsynced p99", "relay p99"), MORE),
        Row("Redis's longest sync", of("redis longest sync"), "{:.0f} ms"),
        *(
            row
            for kind in kinds
            for row in (
                *(
                    Row(f"{HOSTS[kind]}: CPU per move, {PACES[pace]}", of(f"{kind} {pace} cpu"), MICROS)
                    for pace in PACES
                ),
                Row("Moves a second, 300 busy rooms", ratio(f"{kind} busy moves", f"{kind} busy seconds"), "{:,.0f}"),
                Row("Sent for a move", of(f"{kind} busy sent"), BYTES),
                Row("p99 at 2,000 moves a second", of(f"{kind} p99"), MILLIS),
            )
        ),
        *(Row(f"Redis's own CPU per move, {PACES[pace]}", of(f"redis {pace} store cpu"), MICROS) for pace in PACES),
    ]
