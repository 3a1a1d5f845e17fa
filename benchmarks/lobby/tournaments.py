"""A full tournament on two nodes: how soon a free player is paired, and what one result costs."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, count, repeat
from math import ceil
from random import Random
from time import monotonic
from typing import Any, Self

from benchmarks.load.client import LoadClient, framed
from benchmarks.load.hosts import Host, cpu, start
from benchmarks.load.races import several
from benchmarks.load.report import MILLIS, TIMES, Row, of, ratio
from benchmarks.load.trials import Figures, Trial

PLAY_FOR = 90
GAME_LASTS = (20, 60)
PRESS_AFTER = (1, 5)
"""Seconds. A real game takes minutes, so this field has several times a real one's results."""
MOVE_EVERY = 2
RESULTS = 10

ON_THE_PAGE, IN_A_GAME, ON_THE_WALL = {"top": 20, "games": 6}, {"top": 0}, {"top": 500, "games": 250}


class Connection:
    """It keeps the last frame of each type, and decodes none that nobody asks for."""

    def __init__(self, client: LoadClient) -> None:
        self.client = client
        self.received = 0
        self._latest: dict[bytes, bytes] = {}
        self._heard = asyncio.Event()
        self._ids = count(1)
        client.hear = self._hear

    @classmethod
    async def open(cls, host: Host, number: int) -> Self:
        host.clients.append(client := await LoadClient.greeted(host.ports[number % len(host.ports)]))
        return cls(client)

    def send(self, kind: str, **fields: object) -> None:
        self.client.transport.write(framed(type=kind, id=next(self._ids), **fields))

    def has(self, kind: bytes, text: bytes = b"") -> bool:
        return kind in self._latest and text in self._latest[kind]

    def take(self, kind: bytes) -> Any:
        return json.loads(self._latest.pop(kind))

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._heard.clear()
            await self._heard.wait()

    async def sit_down(self) -> float:
        """At the next game. It gives when they were told of that."""
        await self.until(partial(self.has, b"matched"))
        told_at = monotonic()
        self._latest.pop(b"dealt", None)
        self._latest.pop(b"result", None)
        self.send("join", room=self.take(b"matched")["room"], role="player")
        self.send("ready")
        await self.until(lambda: self.has(b"dealt") or self.has(b"result"))
        return told_at

    def _hear(self, frame: bytes) -> None:
        self.received += len(frame)
        self._latest[kind := frame[9 : frame.index(b'"', 9)]] = frame
        for mark, text in ((b"dealt", b'"phase":"playing"'), (b"result", b'"phase":"finished"')):
            if kind in (b"event", b"snapshot") and text in frame:
                self._latest[mark] = frame
        self._heard.set()


async def pairing(scale: float) -> Figures:
    """All wait for the start. Then each plays a game, reads the result and asks for the next, as the page does."""
    rng = Random(0)
    first: list[float] = []
    later: list[float] = []
    called_off: list[bool] = []

    async def keep_playing(player: Connection, free_at: float) -> None:
        for waits in chain([first], repeat(later)):
            waits.append(await player.sit_down() - free_at)
            called_off.append(player.has(b"result", b"called_off"))
            player.send("join_tournament", code=code, role="spectator", **IN_A_GAME)
            resigns_at = monotonic() + scale * rng.uniform(*GAME_LASTS)
            while not player.has(b"result"):
                player.send("resign" if monotonic() > resigns_at else "draw")
                await asyncio.sleep(MOVE_EVERY * rng.uniform(0.5, 1.5) * scale)
            await asyncio.sleep(scale * rng.uniform(*PRESS_AFTER))
            player.send("join_tournament", code=code, **ON_THE_PAGE)
            free_at = monotonic()

    async with start("two nodes") as host:
        wall, code, players = await _gather(host, 2 * ceil(250 * scale))
        wall.send("start_tournament", code=code)
        playing = asyncio.gather(*(keep_playing(player, monotonic()) for player in players))
        with suppress(TimeoutError):
            await asyncio.wait_for(playing, PLAY_FOR * scale)
    return {
        "first pairing": _p99(first),
        "later pairing": _p99(later),
        "slowest pairing": max(first + later),
        "pairings": len(first + later),
        "tournament called off": sum(called_off),
    }


async def results(field: int, scale: float) -> Figures:
    """One at a time, until everyone has been told, so that no two share a message. That is a result at its dearest."""
    async with start("two nodes") as host:
        assert host.redis
        wall, code, players = await _gather(host, 2 * ceil(field * scale / 2))
        everyone, pair, pids = [wall, *players], players[:2], [*host.pids, host.redis.process.pid]
        for player in players:
            player.send("sit_out", code=code)
        await wall.until(lambda: not wall.has(b"tournament", b'"status":"waiting"'))
        wall.send("start_tournament", code=code)
        spent = sent = 0.0
        for number in range(1, RESULTS + 1):
            for player in pair:
                player.send("join_tournament", code=code, **ON_THE_PAGE)
            await asyncio.gather(*(player.sit_down() for player in pair))
            await _all_told(everyone, b'"games":[{')
            before = cpu(*pids), sum(each.received for each in everyone)
            pair[number % 2].send("resign")
            await _all_told(everyone, b'"games":[],"played":%d,' % number)
            spent, sent = spent + cpu(*pids) - before[0], sent + sum(each.received for each in everyone) - before[1]
    return {f"{field} result cpu": spent / RESULTS / 1000, f"{field} result KB": sent / RESULTS / 1000}


async def _gather(host: Host, field: int) -> tuple[Connection, str, list[Connection]]:
    wall, *players = await several(1 + field, partial(Connection.open, host))
    wall.send("create_tournament", name="Benchmark", minutes=60)
    await wall.until(partial(wall.has, b"tournament"))
    wall.send("join_tournament", code=(code := wall.take(b"tournament")["code"]), role="spectator", **ON_THE_WALL)
    for player in players:
        player.send("join_tournament", code=code, **ON_THE_PAGE)
    await _all_told([wall, *players], b'"size":%d,' % field)
    return wall, code, players


async def _all_told(connections: list[Connection], text: bytes) -> None:
    for connection in connections:
        await connection.until(partial(connection.has, b"tournament", text))


def _p99(seconds: list[float]) -> float:
    return sorted(seconds)[len(seconds) * 99 // 100]


TRIALS: list[Trial] = [pairing, partial(results, 50), partial(results, 500)]

ROWS = [
    Row("500 players on two nodes: p99 from the start to the first game", of("first pairing"), "{:.1f} s", 3),
    Row("p99 from asking for the next game to being paired", of("later pairing"), "{:.1f} s", 3),
    Row("The longest wait", of("slowest pairing"), "{:.1f} s"),
    Row("Waits measured", of("pairings"), "{:,.0f}"),
    Row("Players called off", of("tournament called off"), "{:.0f}", 0),
    Row("One result among 500: CPU of both nodes and Redis", of("500 result cpu"), MILLIS),
    Row("Against 50 players", ratio("500 result cpu", "50 result cpu"), TIMES, 10),
    Row("Sent to everyone", of("500 result KB"), "{:,.0f} KB"),
    Row("Against 50 players", ratio("500 result KB", "50 result KB"), TIMES, 10),
]
