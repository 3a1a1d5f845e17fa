"""An answer that is the same for everyone, and so is read from the store only now and then."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from solitaire_server.timekeeper import Timekeeper

T = TypeVar("T")


class Recent(Generic[T]):
    _value: T

    def __init__(self, read: Callable[[], Awaitable[T]], time: Timekeeper, milliseconds: int) -> None:
        self._read = read
        self._time = time
        self._life = milliseconds
        self._stale_at = 0
        self._reading = asyncio.Lock()

    async def get(self) -> T:
        async with self._reading:
            if self._time.now() >= self._stale_at:
                self._value = await self._read()
                self._stale_at = self._time.now() + self._life
            return self._value

    def forget(self) -> None:
        self._stale_at = 0
