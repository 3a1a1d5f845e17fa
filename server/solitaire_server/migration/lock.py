"""One process at a time migrates a store, or imports into it."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from solitaire_server.runtime.scheduler import Lease
from solitaire_server.store import Scored, SetScore, Store, Unavailable
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

LEASES, JOB = "migration", "store"
ASK_EVERY = 200


@asynccontextmanager
async def alone_in(store: Store, time: TimeSource) -> AsyncIterator[None]:
    """Waits for any other process to finish or die.

    One that is frozen for longer than a lease may go on beside the next. That only doubles work that is safe to repeat.
    """
    if not store.is_shared:
        yield
        return
    if not (lease := await _take(store, time)):
        log.info("Another process is migrating the store, or importing. Waiting for it.")
        while not lease:
            await time.sleep(ASK_EVERY)
            lease = await _take(store, time)
    try:
        async with lease.kept():
            yield
    finally:
        with suppress(Unavailable):  # Then it runs out.
            await lease.release(None)


async def _take(store: Store, time: TimeSource) -> Lease | None:
    if (until := await store.score(LEASES, JOB)) is None:
        await store.write(SetScore(LEASES, JOB, until := 0, old=None))
    lease = Lease(store, time, LEASES, Scored(JOB, until))
    return lease if until <= time.now() and await lease.renew() else None
