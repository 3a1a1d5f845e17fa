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
        over = asyncio.Event()
        timer = self.call_at(self.now() + milliseconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()
