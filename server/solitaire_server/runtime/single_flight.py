"""Work that many ask for at once is done once."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Callers with one key share one call while it lasts, and its outcome. One who is cancelled leaves it running."""

    def __init__(self) -> None:
        self._calls: dict[Hashable, asyncio.Task[T | Exception]] = {}

    async def run(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T:
        if key not in self._calls:
            self._calls[key] = asyncio.create_task(self._call(key, work))
        outcome = await asyncio.shield(self._calls[key])
        if not isinstance(outcome, Exception):
            return outcome
        try:
            raise outcome
        finally:
            del outcome  # Its traceback holds this frame.

    def close(self) -> None:
        for call in self._calls.values():
            call.cancel()

    async def _call(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T | Exception:
        try:
            return await work()
        except Exception as error:  # Every caller may have gone, and then nobody needs to hear of it.
            return error
        finally:
            del self._calls[key]
