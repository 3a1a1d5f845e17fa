"""An event loop whose time jumps to the next timer, so that minutes take milliseconds and no run depends on luck."""

import asyncio
from collections import deque
from contextlib import suppress

from solitaire_server.store import Unavailable
from solitaire_server.time_source import TimeSource
from tests.support.clock import NEW_YEAR_2030

MOST_TURNS = 500_000


class VirtualLoop(asyncio.BaseEventLoop):
    """The first exception in any task or callback ends the run."""

    def __init__(self):
        super().__init__()
        self._selector = self
        self._now = 0.0
        self._turns = 0
        self._failure = None

    def run(self, main):
        try:
            main = self.create_task(main)
            main.add_done_callback(lambda _: self.stop())
            self.run_forever()
            if failure := self._failure:
                failure.add_note(f"At {self._now:.3f} seconds of simulated time.")
                raise failure
            return main.result()
        finally:
            self._turns = 0
            while tasks := asyncio.all_tasks(self):
                for task in tasks:
                    task.cancel()
                self.call_soon(self.stop)
                self.run_forever()
            self.close()

    def time(self):
        return self._now

    def select(self, timeout):
        """Where a real loop would wait for its sockets."""
        self._turns += 1
        assert self._turns < MOST_TURNS, "Something is spinning."
        self._now += timeout

    def create_task(self, coro, **options):
        task = super().create_task(coro, **options)
        task.add_done_callback(_raise_if_failed)
        return task

    def call_exception_handler(self, context):
        self._failure = self._failure or context.get("exception") or AssertionError(context["message"])
        self.stop()

    def _process_events(self, events):
        pass


def _raise_if_failed(task):
    with suppress(asyncio.CancelledError, Unavailable):  # The server gathers store calls, and deals with their failure.
        task.result()


class LoopTime(TimeSource):
    def now(self):
        return NEW_YEAR_2030 + round(asyncio.get_running_loop().time() * 1000)


class Wire:
    """One direction of a connection: what goes in comes out a little later, and in order."""

    def __init__(self, rng, slowest):
        self._loop = asyncio.get_running_loop()
        self._rng = rng
        self._slowest = slowest
        self._on_the_way = deque()

    def carry(self, arrive, *load):
        self._on_the_way.append((arrive, load))
        self._loop.call_later(self._rng.random() ** 3 * self._slowest, self._deliver)

    def _deliver(self):
        arrive, load = self._on_the_way.popleft()
        arrive(*load)
