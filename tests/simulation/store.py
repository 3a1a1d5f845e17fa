"""A store in memory that fails in the ways in which Redis and the network to it can."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial

from solitaire_server.store import ANY, NO_LOG, Head, Heartbeat, Scored, SetRecord, SetScore, Store, Unavailable
from solitaire_server.store.base import check_writes
from tests.simulation.loop import LoopTime, Wire

TIMEOUT = 2.0
"""The most seconds after which a call gives up."""
LATEST = 6.0
"""The most seconds by which a notification or an abandoned write is late."""


@dataclass(frozen=True)
class Odds:
    """How likely each fault is, for one notification or one call."""

    lost_notification: float = 0
    late_notification: float = 0
    doubled_notification: float = 0
    lost_request: float = 0
    lost_reply: float = 0
    late_write: float = 0


class SharedData:
    """The data that all nodes share. Each method is one atomic step."""

    def __init__(self, rng):
        self.rng = rng
        self.odds = Odds()
        self.faults = Counter()
        self.logs = defaultdict(list)
        self.collections = defaultdict(dict)
        self.ranked_sets = defaultdict(dict)
        self.presences = defaultdict(dict)
        self.listeners = {}
        self.signal_listeners = {}
        self.outages = 0
        self._loop = asyncio.get_running_loop()
        self._expiry = {}
        self._silent_until = 0
        self._ways_back = []

    def strikes(self, fault):
        if struck := self.rng.random() < getattr(self.odds, fault):
            self.faults[fault] += 1
        return struck

    def step_back(self, writes):
        """Fail over to a replica that lacks the last few writes. Notifications stop until nodes resubscribe."""
        self._silent_until = self._loop.time() + self.rng.random() * LATEST
        for _ in range(min(writes, len(self._ways_back))):
            for undo in reversed(self._ways_back.pop()):
                undo()

    def read(self, room, start=0):
        return self._log(room)[start:]

    def head(self, room):
        return Head(len(log), log[-1].tag) if (log := self._log(room)) else NO_LOG

    def append(self, node, room, head, line, keep, *scores):
        if head != self.head(room):
            return False
        self.add_line(room, line)
        self._expiry[room] = self._loop.time() + keep
        self._ways_back.append([partial(self.lose_line, room), *map(self._set, scores)])
        self._notify_others(node, room, "log")
        return True

    def rewrite(self, node, room, head, lines):
        if head == NO_LOG or head != self.head(room):
            return False
        self._ways_back.append([partial(self.logs.update, {room: self.logs[room]})])
        self.logs[room] = list(lines)
        self._notify_others(node, room, "log")
        return True

    def add_line(self, room, line):
        self.logs[room].append(line)

    def lose_line(self, room):
        self.logs[room].pop()

    def check_in(self, node, room, presence, now, until):
        live = {name: left for name, left in self.presences[room].items() if left[1] > now}
        self.presences[room] = live | {node: (presence, until)}
        if node not in live or live[node][0] != presence:
            self._notify_others(node, room, "presence")
        return Heartbeat(self.head(room), {name: text for name, (text, _) in self.presences[room].items()})

    def check_out(self, node, room):
        if self.presences[room].pop(node, None):
            self._notify_others(node, room, "presence")

    def signal(self, node, text):
        self._deliver(lambda: node in self.signal_listeners and self.signal_listeners[node](text))

    def write(self, *writes):
        if any(write.old not in (ANY, self._values_of(write).get(write[1])) for write in writes):
            return False
        self._ways_back.append(list(map(self._set, writes)))
        return True

    def lose_write(self, way_back):
        self._set(way_back)

    def clear(self, collection):
        self._ways_back.append([partial(self.collections.update, {collection: self.collections.pop(collection, {})})])

    def in_order(self, ranked_set):
        return [Scored(*each) for each in sorted(self.ranked_sets[ranked_set].items(), key=lambda each: each[::-1])]

    def _values_of(self, write):
        return (self.ranked_sets if isinstance(write, SetScore) else self.collections)[write[0]]

    def _set(self, write):
        """Gives the way back."""
        values, key = self._values_of(write), write[1]
        old = values.pop(key, None)
        if write.new is not None:
            values[key] = write.new
        return partial(self.lose_write, write._replace(new=old))

    def _log(self, room):
        if self._expiry.get(room, 0) <= self._loop.time():
            self.logs.pop(room, None)
        return self.logs.get(room, [])

    def _notify_others(self, node, room, change):
        for other in self.presences[room]:
            if other != node:
                self._deliver(partial(self._notify, other, room, change))

    def _deliver(self, arrive):
        if not self.strikes("lost_notification"):
            for _ in range(1 + self.strikes("doubled_notification")):
                delay = self.rng.random() * (LATEST if self.strikes("late_notification") else 0.01)
                self._loop.call_later(delay, lambda: self._loop.time() < self._silent_until or arrive())

    def _notify(self, node, room, change):
        if node in self.listeners:
            self.listeners[node](room, change)


class MemoryStore(Store):
    """One node's unreliable connection to the shared data."""

    is_shared = True

    def __init__(self, data):
        self.node = data.rng.randbytes(4).hex()
        self.partitions = 0
        self._data = data
        self._loop = asyncio.get_running_loop()
        self._there, self._back = Wire(data.rng, 0.03), Wire(data.rng, 0.03)
        self._closed = False

    async def append(self, room, head, line, keep):
        line.text.encode()
        return await self._call(self._data.append, self.node, room, head, line, keep)

    async def append_and_score(self, room, head, line, keep, score):
        return await self._call(self._data.append, self.node, room, head, line, keep, score)

    async def rewrite(self, room, head, lines):
        return await self._call(self._data.rewrite, self.node, room, head, lines)

    async def read(self, room, start=0):
        return await self._call(self._data.read, room, start)

    async def check_in(self, room, presence, now, until):
        return await self._call(self._data.check_in, self.node, room, presence, now, until)

    async def check_out(self, room):
        await self._call(self._data.check_out, self.node, room)

    def listen(self, listener):
        self._data.listeners[self.node] = lambda room, change: self._is_cut_off() or listener(room, change)

    async def signal(self, node, text):
        await self._call(self._data.signal, node, text)

    def on_signal(self, listener):
        self._data.signal_listeners[self.node] = lambda text: self._is_cut_off() or listener(text)

    async def now(self):
        return await self._call(LoopTime().now)

    async def get(self, collection, key):
        return await self._call(lambda: self._data.collections[collection].get(key))

    async def swap(self, collection, key, old, new):
        return await self.write(SetRecord(collection, key, new, old))

    async def write(self, *writes):
        check_writes(writes)
        return await self._call(self._data.write, *writes)

    async def records(self, collection):
        return await self._call(lambda: self._data.collections[collection].copy())

    async def clear(self, collection):
        await self._call(self._data.clear, collection)

    async def score(self, ranked_set, member):
        return await self._call(lambda: self._data.ranked_sets[ranked_set].get(member))

    async def _in_order(self, ranked_set):
        return await self._call(self._data.in_order, ranked_set)

    async def ping(self):
        await self._call(lambda: None)

    async def close(self):
        self._closed = True
        self._data.listeners.pop(self.node, None)
        self._data.signal_listeners.pop(self.node, None)

    def _is_cut_off(self):
        return self._data.outages or self.partitions

    def _call(self, step, *arguments):
        """A request that has left goes on, even if its caller is cancelled or its node dies."""
        if self._closed:
            raise Unavailable("The store is closed.")
        reply = self._loop.create_future()
        self._there.carry(self._serve, partial(step, *arguments), reply)
        return reply

    def _serve(self, step, reply):
        data = self._data
        timeout = data.rng.random() * TIMEOUT
        if self._is_cut_off() or data.strikes("lost_request"):
            pass
        elif data.strikes("late_write"):
            delay = timeout + data.rng.random() ** 3 * (LATEST - TIMEOUT)
            self._loop.call_later(delay, lambda: data.outages or step())
        elif data.strikes("lost_reply"):
            step()
        else:
            self._back.carry(lambda outcome: reply.done() or reply.set_result(outcome), step())
            return
        self._loop.call_later(timeout, lambda: reply.done() or reply.set_exception(Unavailable("No answer.")))
