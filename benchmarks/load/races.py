"""Rooms of two players and a spectator, and two ways to drive them: as fast as they go, or at a steady rate."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from random import Random
from time import perf_counter
from typing import TypeVar

from benchmarks.load.client import JSON, LoadClient, Wire
from benchmarks.load.scripts import Script, Step, steps_of

T = TypeVar("T")


class Race:
    """Each move waits until both players have the one before, since its legality may rest on that."""

    def __init__(self, code: str, clients: list[LoadClient], script: Script, wire: Wire = JSON) -> None:
        self.code = code
        self.clients = clients
        self.steps: deque[Step] = deque(steps_of(script, wire))
        self.delays: list[float] = []
        self._wire = wire
        self._owed: deque[float] = deque()
        self._heard = [0] * len(clients)
        self._sent = self._mover = 0
        self._settled = asyncio.Event()
        self._refusal = b""
        for index, client in enumerate(clients):
            client.hear = partial(self._hear, index)

    def move(self) -> None:
        """Its delay counts from now, even if it must wait its turn."""
        self._owed.append(perf_counter())
        if len(self._owed) == 1:
            self._send()

    async def reconcile(self) -> None:
        """Wait until all three have every move."""
        while not self._refusal and (self._owed or min(self._heard) < self._sent):
            self._settled.clear()
            await self._settled.wait()
        if self._refusal:
            raise RuntimeError(self._refusal)

    def leave(self) -> None:
        for client in self.clients:
            client.transport.abort()

    def _send(self) -> None:
        self._mover, frame = self.steps.popleft()
        self._sent += 1
        self.clients[self._mover].transport.write(frame)

    def _hear(self, index: int, frame: bytes) -> None:
        if self._wire.answer not in frame:
            return
        if frame.startswith(self._wire.refusal):
            self._refusal = frame
            self._settled.set()
            return
        self._heard[index] += 1
        if index == 1 - self._mover:
            self.delays.append(perf_counter() - self._owed[0])
        if index < 2 and self._heard[0] == self._heard[1]:
            self._owed.popleft()
            if self._owed:
                self._send()
        if not self._owed:
            self._settled.set()


async def on_a_server(ports: Sequence[int], script: Script, *, listed: bool = False) -> Race:
    """With two nodes, the players are on different ones."""
    host, guest, watcher = clients = [await LoadClient.greeted(ports[index]) for index in (0, -1, -1)]
    code = (await host.ask(b'"snapshot"', type="create", id=1, mode="race", deal=script.deal, listed=listed))["room"]
    await guest.ask(b'"snapshot"', type="join", id=1, room=code, role="player")
    await watcher.ask(b'"snapshot"', type="join", id=1, room=code, role="spectator")
    await host.ask(b'"id":2', type="ready", id=2)
    await guest.ask(b'"id":3', type="ready", id=3)
    for client in clients:
        await client.wait_for(b'"phase":"playing"')
    return Race(code, clients, script)


async def on_a_relay(port: int, code: str, script: Script) -> Race:
    clients = [await LoadClient.connect(port) for _ in range(3)]
    for client in clients:
        await client.ask(b'"room"', room=code)
    return Race(code, clients, script)


async def flat_out(races: Sequence[Race], moves_each: int) -> int:
    for race in races:
        for _ in range(moves_each):
            race.move()
    for race in races:
        await race.reconcile()
    return moves_each * len(races)


async def paced(races: Sequence[Race], per_second: int, seconds: float) -> int:
    """Moves come at random instants, and go to each room in turn."""
    rng, due, moves = Random(0), perf_counter(), round(per_second * seconds)
    for race in races:
        race.delays.clear()
    for number in range(moves):
        due += rng.expovariate(per_second)
        if due > perf_counter():
            await asyncio.sleep(max(due - perf_counter(), 0.001))  # A shorter sleep would spin.
        races[number % len(races)].move()
    for race in races:
        await race.reconcile()
    return moves


def p99(races: Iterable[Race]) -> float:
    """In milliseconds."""
    delays = sorted(delay for race in races for delay in race.delays)
    return delays[len(delays) * 99 // 100] * 1000


async def several(count: int, make: Callable[[int], Awaitable[T]], at_once: int = 100) -> list[T]:
    made: list[T] = []
    for start in range(0, count, at_once):
        made += await asyncio.gather(*map(make, range(start, min(count, start + at_once))))
    return made
