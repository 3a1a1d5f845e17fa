"""Timers that need not be exact. One from the event loop for each socket would be an eighth of its memory."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import Generic, TypeVar

T = TypeVar("T")

TICKS_A_SECOND = 20


class TimerWheel(Generic[T]):
    """Items that are due within one tick share a timer."""

    def __init__(self, expire: Callable[[T], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._expire = expire
        self._due: dict[int, set[T]] = {}

    def add(self, item: T, seconds: float) -> set[T]:
        """To cancel, discard the item from the set."""
        tick = ceil((self._loop.time() + seconds) * TICKS_A_SECOND)
        if tick not in self._due:
            self._due[tick] = set()
            self._loop.call_at(tick / TICKS_A_SECOND, self._fire, tick)
        self._due[tick].add(item)
        return self._due[tick]

    def _fire(self, tick: int) -> None:
        items = self._due.pop(tick)
        while items:
            self._expire(items.pop())
