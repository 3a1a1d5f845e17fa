"""A store in memory that fails in the ways in which Redis and the network to it can."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial

from solitaire_server.store import NO_LOG, Head, Roll, Store, Unavailable
from tests.simulation.loop import Wire

PATIENCE = 2.0
"""The most seconds after which a call gives up."""
LATEST = 6.0
"""The most seconds by which a ring or an abandoned write is late."""


@dataclass(frozen=True)
class Odds:
    """How likely each fault is, for one ring or one call."""

    lost_ring: float = 0
    late_ring: float = 0
    doubled_ring: float = 0
    lost_request: float = 0
    lost_reply: float = 0
    late_write: float = 0


class Vault:
    """The data that all nodes share. Each method is one atomic step."""

    def __init__(self, chance):
        self.chance = chance
        self.odds = Odds()
        self.faults = Counter()
        self.logs = defaultdict(list)
        self.shelves = defaultdict(dict)
        self.notes = defaultdict(dict)
        self.doorbells = {}
        self.outages = 0
        self._loop = asyncio.get_running_loop()
        self._expiry = {}
        self._silent_until = 0
        self._ways_back = []

    def strikes(self, fault):
        if struck := self.chance.random() < getattr(self.odds, fault):
            self.faults[fault] += 1
        return struck

    def step_back(self, writes):
        """Fail over to a replica that lacks the last few writes. No ring is heard until nodes have subscribed again."""
        self._silent_until = self._loop.time() + self.chance.random() * LATEST
        for _ in range(min(writes, len(self._ways_back))):
            self._ways_back.pop()()

    def read(self, room, start=0):
        return self._log(room)[start:]

    def head(self, room):
        return Head(len(log), log[-1].tag) if (log := self._log(room)) else NO_LOG

    def append(self, node, room, head, line, keep):
        if head != self.head(room):
            return False
        self.add_line(room, line)
        self._expiry[room] = self._loop.time() + keep
        self._ways_back.append(partial(self.lose_line, room))
        self._ring_others(node, room, "log")
        return True

    def add_line(self, room, line):
        self.logs[room].append(line)

    def lose_line(self, room):
        self.logs[room].pop()

    def check_in(self, node, room, note, now, until):
        live = {name: left for name, left in self.notes[room].items() if left[1] > now}
        self.notes[room] = live | {node: (note, until)}
        if node not in live or live[node][0] != note:
            self._ring_others(node, room, "presence")
        return Roll(self.head(room), {name: text for name, (text, _) in self.notes[room].items()})

    def check_out(self, node, room):
        if self.notes[room].pop(node, None):
            self._ring_others(node, room, "presence")

    def swap(self, shelf, key, old, new):
        if self.shelves[shelf].get(key) != old:
            return False
        self._put(shelf, key, new)
        self._ways_back.append(partial(self.lose_record, shelf, key, old))
        return True

    def lose_record(self, shelf, key, old):
        self._put(shelf, key, old)

    def clear(self, shelf):
        self._ways_back.append(partial(self.shelves.update, {shelf: self.shelves.pop(shelf, {})}))

    def _put(self, shelf, key, record):
        if record is None:
            del self.shelves[shelf][key]
        else:
            self.shelves[shelf][key] = record

    def _log(self, room):
        if self._expiry.get(room, 0) <= self._loop.time():
            self.logs.pop(room, None)
        return self.logs.get(room, [])

    def _ring_others(self, node, room, news):
        for other in self.notes[room]:
            if other != node and not self.strikes("lost_ring"):
                for _ in range(1 + self.strikes("doubled_ring")):
                    delay = self.chance.random() * (LATEST if self.strikes("late_ring") else 0.01)
                    self._loop.call_later(delay, self._ring, other, room, news)

    def _ring(self, node, room, news):
        if node in self.doorbells and self._loop.time() >= self._silent_until:
            self.doorbells[node](room, news)


class MemoryStore(Store):
    """One node's unreliable way to the vault."""

    def __init__(self, vault):
        self.node = vault.chance.randbytes(4).hex()
        self.partitions = 0
        self._vault = vault
        self._loop = asyncio.get_running_loop()
        self._there, self._back = Wire(vault.chance, 0.03), Wire(vault.chance, 0.03)
        self._closed = False

    async def append(self, room, head, line, keep):
        line.text.encode()
        return await self._call(self._vault.append, self.node, room, head, line, keep)

    async def read(self, room, start=0):
        return await self._call(self._vault.read, room, start)

    async def check_in(self, room, note, now, until):
        return await self._call(self._vault.check_in, self.node, room, note, now, until)

    async def check_out(self, room):
        await self._call(self._vault.check_out, self.node, room)

    def listen(self, doorbell):
        self._vault.doorbells[self.node] = lambda room, news: self._is_cut_off() or doorbell(room, news)

    async def get(self, shelf, key):
        return await self._call(lambda: self._vault.shelves[shelf].get(key))

    async def swap(self, shelf, key, old, new):
        return await self._call(self._vault.swap, shelf, key, old, new)

    async def records(self, shelf):
        return await self._call(lambda: self._vault.shelves[shelf].copy())

    async def clear(self, shelf):
        await self._call(self._vault.clear, shelf)

    async def ping(self):
        await self._call(lambda: None)

    async def close(self):
        self._closed = True
        self._vault.doorbells.pop(self.node, None)

    def _is_cut_off(self):
        return self._vault.outages or self.partitions

    def _call(self, step, *arguments):
        """A request that has left goes on, even if its caller is cancelled or its node dies."""
        if self._closed:
            raise Unavailable("The store is closed.")
        reply = self._loop.create_future()
        self._there.carry(self._serve, partial(step, *arguments), reply)
        return reply

    def _serve(self, step, reply):
        vault = self._vault
        patience = vault.chance.random() * PATIENCE
        if self._is_cut_off() or vault.strikes("lost_request"):
            pass
        elif vault.strikes("late_write"):
            delay = patience + vault.chance.random() ** 3 * (LATEST - PATIENCE)
            self._loop.call_later(delay, lambda: vault.outages or step())
        elif vault.strikes("lost_reply"):
            step()
        else:
            self._back.carry(lambda outcome: reply.done() or reply.set_result(outcome), step())
            return
        self._loop.call_later(patience, lambda: reply.done() or reply.set_exception(Unavailable("No answer.")))
