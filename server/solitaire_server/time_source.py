"""The server's one source of time, which tests replace. Instants are milliseconds since 1970."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class TimeSource:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_at(self, instant: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later((instant - self.now()) / 1000, callback)

    async def sleep(self, milliseconds: int) -> None:
        await self.sleep_until(self.now() + milliseconds, asyncio.Event())

    async def sleep_until(self, instant: int, woken: asyncio.Event) -> None:
        """Or until the event is set, if that is sooner."""
        timer = self.call_at(instant, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()
