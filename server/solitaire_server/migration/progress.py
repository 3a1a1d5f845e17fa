"""Long work, done in batches, and how far it has come."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic
from typing import TypeVar

log = logging.getLogger(__name__)

LOG_EVERY = 5.0
"""Seconds."""
BATCH = 1_000
"""About how many records are worked on at once: enough to share a sync to disk, and too few to time the store out."""

T = TypeVar("T")
Advance = Callable[[int], None]
ShowProgress = Callable[[str, int | None], AbstractContextManager[Advance]]
"""Given a step's name and its total, if that is known, shows the step while it lasts."""


@contextmanager
def log_progress(step: str, total: int | None) -> Iterator[Advance]:
    done, logged_at = 0, monotonic()

    def advance(by: int) -> None:
        nonlocal done, logged_at
        done += by
        if monotonic() > logged_at + LOG_EVERY:
            logged_at = monotonic()
            log.info("%s: %s%s.", step, f"{done:,}", f" of {total:,}" if total else "")

    yield advance
    log.info("%s: %s, done.", step, f"{done:,}")


def batches(items: Iterable[T], records: Callable[[T], int]) -> Iterator[list[T]]:
    """`records` says how many an item stands for."""
    batch, size = list[T](), 0
    for item in items:
        batch.append(item)
        if (size := size + records(item)) >= BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Like `gather`, but a failure leaves nothing running."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        return await asyncio.gather(*tasks)
    except BaseException:
        for task in tasks:
            task.cancel()
        raise
