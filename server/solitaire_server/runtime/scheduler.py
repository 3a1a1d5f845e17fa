"""Work that must be done with nobody connected: jobs that wait in the store until some node takes them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import NoReturn

from solitaire_server.formats import Unreadable
from solitaire_server.store import Scored, SetScore, Store, Unavailable
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

POLL = 2_000
LEASE = 6_000
"""A job whose node has died is due again after this long."""
AFTER_A_FAILURE = 600_000
AT_ONCE = 20


class Lease:
    """A node's hold on a job. The job's score is when the hold runs out, so it is also the proof of holding it."""

    def __init__(self, store: Store, time: TimeSource, queue: str, job: Scored) -> None:
        self._store = store
        self._time = time
        self._queue = queue
        self._lock = asyncio.Lock()
        self.job = job.member
        self._score: int | None = job.score

    async def renew(self) -> bool:
        """False if the job is no longer this node's: it has been taken, moved or finished."""
        async with self._lock:
            return self._score is not None and await self._move(max(self._time.now() + LEASE, self._score + 1))

    async def release(self, due: int | None) -> None:
        """Put the job off until then, or with None, finish it."""
        async with self._lock:
            if self._score is not None:
                await self._move(due)
                self._score = None

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        renewing = asyncio.create_task(self._keep())
        try:
            yield
        finally:
            renewing.cancel()

    async def _keep(self) -> None:
        with suppress(Unavailable):
            await self._time.sleep(LEASE // 3)
            while await self.renew():
                await self._time.sleep(LEASE // 3)

    async def _move(self, score: int | None) -> bool:
        moved = await self._store.write(SetScore(self._queue, self.job, score, old=self._score))
        self._score = score if moved else None
        return moved


Worker = Callable[[Lease], Awaitable[int | None]]
"""Does a job, and gives when it is due again, or None. A job may be done twice, which must be harmless."""


class JobQueue:
    """A ranked set of jobs, each under the instant when it is due. Every node looks for those that are."""

    def __init__(self, store: Store, time: TimeSource, name: str, worker: Worker, poll: int = POLL) -> None:
        self._store = store
        self._time = time
        self._name = name
        self._worker = worker
        self._poll = poll

    async def schedule(self, job: str, due: int | None) -> None:
        """With None, cancel it."""
        await self._store.write(SetScore(self._name, job, due))

    async def run_now(self, job: str) -> None:
        """Do a job if it is in the queue, due or not, and even if another node holds it. A failure is raised."""
        if (score := await self._store.score(self._name, job)) is not None:
            lease = Lease(self._store, self._time, self._name, Scored(job, score))
            async with lease.kept():
                await lease.release(await self._worker(lease))

    async def run(self) -> NoReturn:
        while True:
            await self._time.sleep(self._poll)
            with suppress(Unavailable):
                while await self._take_due() == AT_ONCE:
                    pass

    async def _take_due(self) -> int:
        due = await self._store.between(self._name, 0, self._time.now(), AT_ONCE)
        await asyncio.gather(*map(self._take, due))
        return len(due)

    async def _take(self, job: Scored) -> None:
        lease = Lease(self._store, self._time, self._name, job)
        if not await lease.renew():
            return
        try:
            async with lease.kept():
                again = await self._worker(lease)
        except Unavailable:
            return
        except Exception as error:  # One damaged room or record must not stop the rest.
            is_a_bug = not isinstance(error, Unreadable)
            log.warning("The job %r in %r failed, and is put off.", job.member, self._name, exc_info=is_a_bug)
            again = self._time.now() + AFTER_A_FAILURE
        await lease.release(again)
