"""An answer that is the same for everyone, and so is read from the store only now and then."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from solitaire_server.time_source import Timekeeper

T = TypeVar("T")

SLOW, REST, LONGEST_REST = 250, 5_000, 60_000
"""Each SLOW milliseconds that a reading takes put off the next, so that a long shelf cannot keep a node busy."""


class Recent(Generic[T]):
    _value: T

    def __init__(self, read: Callable[[], Awaitable[T]], time: Timekeeper, milliseconds: int) -> None:
        self._read = read
        self._time = time
        self._life = milliseconds
        self._stale_at = self._rest_until = 0
        self._reading = asyncio.Lock()

    async def get(self) -> T:
        async with self._reading:
            if (began := self._time.now()) >= max(self._stale_at, self._rest_until):
                self._value = await self._read()
                now = self._time.now()
                self._stale_at = now + self._life
                self._rest_until = now + min((now - began) // SLOW * REST, LONGEST_REST)
            return self._value

    def forget(self) -> None:
        self._stale_at = 0
