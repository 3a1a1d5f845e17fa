"""Batching without waiting: calls that are ready together make one trip to the store."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from solitaire_server import metrics

from .base import Unavailable

log = logging.getLogger(__name__)

SETTLED_AFTER = 5.0
"""Seconds without a failure before a store counts as back. A full one still answers reads between its failures."""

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
        self._has_answered = False
        self._failed_at: float | None = None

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
            with metrics.STORE_LATENCY.time():
                async with asyncio.timeout(self._patience):
                    answers = await self._trip(calls)
        except TimeoutError:
            answers = [Unavailable(f"No answer within {self._patience:g} seconds.") for _ in calls]
        except Exception as error:
            answers = [error] * len(calls)
        self._report(answers[0])
        return answers

    def _report(self, answer: object) -> None:
        """One line when the store fails and one when it is back, however many calls lie between."""
        if not isinstance(answer, Unavailable):
            self._has_answered = True
            if self._failed_at is not None and time.monotonic() - self._failed_at > SETTLED_AFTER:
                self._failed_at = None
                log.info("The store is back.")
        elif self._has_answered:  # A store that has never answered is reported by whoever opens it.
            if self._failed_at is None:
                log.warning("The store is unavailable. %s", answer)
            self._failed_at = time.monotonic()
