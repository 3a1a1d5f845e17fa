"""An answer that is the same for everyone, and so is read from the store only now and then."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from solitaire_server.time_source import TimeSource

T = TypeVar("T")

SLOW, BACKOFF, LONGEST_BACKOFF = 250, 5_000, 60_000
"""The next read waits BACKOFF for each SLOW that the last one took, so that a large collection cannot hog a node."""


class TtlCache(Generic[T]):
    _value: T

    def __init__(self, read: Callable[[], Awaitable[T]], time: TimeSource, milliseconds: int) -> None:
        self._read = read
        self._time = time
        self._ttl = milliseconds
        self._stale_at = self._backoff_until = self._invalidations = 0
        self._reading = asyncio.Lock()

    async def get(self) -> T:
        async with self._reading:
            if (began := self._time.now()) >= max(self._stale_at, self._backoff_until):
                invalidations = self._invalidations
                self._value = await self._read()
                now = self._time.now()
                self._stale_at = now + self._ttl if invalidations == self._invalidations else 0
                self._backoff_until = now + min((now - began) // SLOW * BACKOFF, LONGEST_BACKOFF)
            return self._value

    def invalidate(self) -> None:
        """A read that is under way may have missed the change too."""
        self._stale_at = 0
        self._invalidations += 1
