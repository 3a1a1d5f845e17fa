"""A club is removed when its last member has left, or nobody has used it for two years."""

from contextlib import suppress
from typing import NoReturn

from solitaire_server.clubs.club import StoredClub
from solitaire_server.clubs.storage import ClubStorage, NoSuchClub
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource

KEEP_UNUSED = 730 * 86_400_000
POLL = 600_000


class ClubExpiry:
    def __init__(self, store: Store, time: TimeSource, storage: ClubStorage) -> None:
        self._time = time
        self._storage = storage
        self._jobs = JobQueue(store, time, "idle-clubs", self._review, POLL)

    async def schedule(self, club: StoredClub) -> None:
        await self._jobs.schedule(club.id, club.used_at + KEEP_UNUSED)

    async def review_now(self, club_id: str) -> None:
        await self._jobs.run_now(club_id)

    async def run(self) -> NoReturn:
        await self._jobs.run()

    async def _review(self, lease: Lease) -> int | None:
        async def end_if_unused(club: StoredClub) -> None:
            if club.used_at + KEEP_UNUSED <= self._time.now():
                club.members = {}

        with suppress(NoSuchClub):
            await self._storage.change(lease.job, end_if_unused)
        club = await self._storage.get(lease.job)
        if club and club.members:
            return club.used_at + KEEP_UNUSED
        if club:
            await self._storage.remove(club)
        return None
