"""One clock for all nodes. An instant that one node stores is judged by another, so each keeps the store's time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from solitaire_server.store import Store, Unavailable
from solitaire_server.time_source import Timer, TimeSource

log = logging.getLogger(__name__)

SYNC_EVERY = 10.0
"""Seconds."""
TOLERANCE = 500
"""Milliseconds, beyond the round trip, by which the clocks may differ."""
SET_ON_PURPOSE = 86_400_000
"""A clock that is further out than this is not followed, since no drift explains it."""


class StoreClock(TimeSource):
    def __init__(self, store: Store, local: TimeSource) -> None:
        self._store = store
        self._local = local
        self._offset = 0
        self._is_far_out = False

    def now(self) -> int:
        return self._local.now() + self._offset

    def call_at(self, instant: int, callback: Callable[[], None]) -> Timer:
        return self._local.call_at(instant - self._offset, callback)

    async def sync(self) -> None:
        asked_at = self._local.now()
        if (stores := await self._store.now()) is None:
            return
        answered_at = self._local.now()
        offset = stores - (asked_at + answered_at) // 2
        was_far_out, self._is_far_out = self._is_far_out, abs(offset) > SET_ON_PURPOSE
        if self._is_far_out:
            if not was_far_out:
                log.warning("This node's clock is over a day from the store's. It keeps its own, so set them right.")
        elif abs(offset - self._offset) > TOLERANCE + answered_at - asked_at:
            self._offset = offset
            side = "behind" if offset > 0 else "ahead of"
            log.warning(
                "This node's clock is %.1f s %s the store's. Games go by the store's.", abs(offset) / 1000, side
            )

    async def run(self) -> NoReturn:
        while True:
            await asyncio.sleep(SYNC_EVERY)
            with suppress(Unavailable):
                await self.sync()
