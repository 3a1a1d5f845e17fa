"""Calls that are ready together go to the store in one batch."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from time import monotonic
from typing import Any, Generic, TypeVar

from solitaire_server import metrics

from .base import Unavailable

log = logging.getLogger(__name__)

SETTLED_AFTER = 5.0
"""Seconds without a failure before a store counts as back. A full one still answers reads between its failures."""

Call = TypeVar("Call")


class Batcher(ABC, Generic[Call]):
    """Keeps one batch in flight at a time. Whatever is asked meanwhile goes in the next, in order.

    It works by callbacks, because a task and a timer for each batch would cost more than judging the move.
    """

    def __init__(self, timeout: float, spacing: float = 0) -> None:
        """In seconds: the longest that a batch may take, and the least time between sending two."""
        self._loop = asyncio.get_running_loop()
        self._timeout = timeout
        self._spacing = spacing
        self._calls: list[Call] = []
        self._waiting: list[asyncio.Future[Any]] = []
        self._in_flight: list[asyncio.Future[Any]] = []
        self._sent_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._closed = self._has_answered = False
        self._failed_at: float | None = None

    @abstractmethod
    def send_batch(self, calls: list[Call]) -> None:
        """Send a batch, which later ends in `complete` or `fail`."""

    @abstractmethod
    def abort_batch(self) -> None:
        """The batch has timed out, and must not complete any more."""

    def submit(self, call: Call) -> asyncio.Future[Any]:
        if self._closed:
            raise Unavailable("The store is closed.")
        if not (self._calls or self._in_flight):
            self._send_soon()
        self._calls.append(call)
        self._waiting.append(future := self._loop.create_future())
        return future

    def complete(self, answers: Sequence[object]) -> None:
        """An answer that is an exception is raised to its caller."""
        futures, self._in_flight = self._in_flight, []
        metrics.STORE_LATENCY.observe(monotonic() - self._sent_at)
        for future, answer in zip(futures, answers, strict=True):
            if future.cancelled():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
        self._report(answers[0])
        if self._calls:
            self._send_soon()

    def fail(self, error: Exception) -> None:
        self.complete([error] * len(self._in_flight))

    async def close(self) -> None:
        """Finish what has been asked, and take no more."""
        self._closed = True
        if unanswered := self._in_flight + self._waiting:
            await asyncio.wait(unanswered)
        if self._timer:
            self._timer.cancel()
        self.abort_batch()

    def _send_soon(self) -> None:
        if (wait := self._sent_at + self._spacing - monotonic()) > 0:
            self._loop.call_later(wait, self._send)
        else:
            self._loop.call_soon(self._send)

    def _send(self) -> None:
        calls, self._in_flight = self._calls, self._waiting
        self._calls, self._waiting = [], []
        self._sent_at = monotonic()
        if self._timer is None:
            self._timer = self._loop.call_later(self._timeout, self._check_timeout)
        self.send_batch(calls)

    def _check_timeout(self) -> None:
        self._timer = None
        if not self._in_flight:
            return
        if (left := self._sent_at + self._timeout - monotonic()) > 0:
            self._timer = self._loop.call_later(left, self._check_timeout)
        else:
            self.abort_batch()
            self.fail(Unavailable(f"No answer within {self._timeout:g} seconds."))

    def _report(self, answer: object) -> None:
        """One line when the store fails and one when it is back, however many calls lie between."""
        if not isinstance(answer, Unavailable):
            self._has_answered = True
            if self._failed_at is not None and monotonic() - self._failed_at > SETTLED_AFTER:
                self._failed_at = None
                log.info("The store is back.")
        elif self._has_answered:  # A store that has never answered is reported by whoever opens it.
            if self._failed_at is None:
                log.warning("The store is unavailable. %s", answer)
            self._failed_at = monotonic()
