"""Batching without waiting: calls that are ready together make one trip to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from .base import Unavailable

Call = TypeVar("Call")


class Batcher(Generic[Call]):
    """Keeps one trip under way at a time. Whatever is asked meanwhile goes on the next, in order.

    `trip` gives an answer for each call. An answer that is an exception is raised to that caller
    alone; an exception that `trip` raises goes to them all.
    """

    def __init__(self, trip: Callable[[list[Call]], Awaitable[Sequence[object]]], patience: float) -> None:
        self._trip = trip
        self._patience = patience
        self._calls: list[Call] = []
        self._futures: list[asyncio.Future[Any]] = []
        self._courier: asyncio.Task[None] | None = None
        self._closed = False

    def ask(self, call: Call) -> asyncio.Future[Any]:
        if self._closed:
            raise Unavailable("The store is closed.")
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._calls.append(call)
        self._futures.append(future)
        if self._courier is None:
            self._courier = loop.create_task(self._deliver())
        return future

    async def close(self) -> None:
        """Finish what has been asked, and take no more."""
        self._closed = True
        if self._courier is not None:
            await asyncio.shield(self._courier)

    async def _deliver(self) -> None:
        try:
            while self._calls:
                calls, futures = self._calls, self._futures
                self._calls, self._futures = [], []
                for future, answer in zip(futures, await self._answers(calls), strict=True):
                    if future.cancelled():
                        continue
                    if isinstance(answer, Exception):
                        future.set_exception(answer)
                    else:
                        future.set_result(answer)
        finally:
            self._courier = None

    async def _answers(self, calls: list[Call]) -> Sequence[object]:
        try:
            async with asyncio.timeout(self._patience):
                return await self._trip(calls)
        except TimeoutError:
            return [Unavailable(f"No answer within {self._patience:g} seconds.") for _ in calls]
        except Exception as error:
            return [error] * len(calls)
