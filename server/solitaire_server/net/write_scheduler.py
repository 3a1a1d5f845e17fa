"""When frames are written: together, once the work in hand is done, and a crowd's a few at a time.

A burst of writes costs less than the same writes spread through the work, and frames for one socket share a write.
The moves that were read in one turn of the loop are judged in such a burst too.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import copy_context

AT_A_TIME = 16
"""Writes to a crowd in one turn of the loop, so that no move waits for a thousand spectators."""

Write = Callable[[], None]


class WriteScheduler:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._context = copy_context()
        """Or a burst would run with the context variables of whoever had asked first."""
        self._urgent: list[Write] = []
        self._low_priority: deque[Write] = deque()

    def schedule(self, write: Write) -> None:
        if not (self._urgent or self._low_priority):
            self._deliver_soon()
        self._urgent.append(write)

    def schedule_low_priority(self, write: Write) -> None:
        if not (self._urgent or self._low_priority):
            self._deliver_soon()
        self._low_priority.append(write)

    def _deliver_soon(self) -> None:
        self._loop.call_soon(self._deliver, context=self._context)

    def _deliver(self) -> None:
        writes, self._urgent = self._urgent, []
        if self._low_priority:
            writes += [self._low_priority.popleft() for _ in range(min(AT_A_TIME, len(self._low_priority)))]
            if self._low_priority:
                self._deliver_soon()
        for write in writes:
            write()
