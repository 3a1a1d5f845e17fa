"""An answer that is the same for everyone, and so is read from the store only now and then."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from solitaire_server.time_source import TimeSource

T = TypeVar("T")


class TtlCache(Generic[T]):
    _value: T

    def __init__(self, read: Callable[[], Awaitable[T]], time: TimeSource, milliseconds: int) -> None:
        self._read = read
        self._time = time
        self._ttl = milliseconds
        self._stale_at = self._invalidations = 0
        self._reading = asyncio.Lock()

    async def get(self) -> T:
        async with self._reading:
            if self._time.now() >= self._stale_at:
                invalidations = self._invalidations
                self._value = await self._read()
                self._stale_at = self._time.now() + self._ttl if invalidations == self._invalidations else 0
            return self._value

    def invalidate(self) -> None:
        """A read that is under way may have missed the change too."""
        self._stale_at = 0
        self._invalidations += 1
