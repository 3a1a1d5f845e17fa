"""The feed of finished games. A room enters it in the same step as its result, and leaves once all have counted it."""

from collections.abc import Awaitable, Callable
from typing import NoReturn

from solitaire_server.rooms.state import Room
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import SetScore, Store
from solitaire_server.time_source import TimeSource

FEED = "feed"
PICK_UP_AFTER = 3_000
"""How long a result is left to the nodes that have its room."""

Consumer = Callable[[Room], Awaitable[bool]]
"""Counts a finished game unless it has already, and says whether it wrote anything."""


def publication(code: str, now: int) -> SetScore:
    return SetScore(FEED, code, now + PICK_UP_AFTER)


class ResultFeed:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time
        self._jobs = JobQueue(store, time, FEED, self._deliver)
        self._consumers: list[Consumer] = []
        self._deliveries = SingleFlight[None]()
        self._in_memory: dict[str, Room] = {}

    def subscribe(self, *consumers: Consumer) -> None:
        """They are given each game in this order."""
        self._consumers += consumers

    async def deliver(self, room: Room) -> None:
        """Have a finished game counted now, if it is still in the feed."""

        async def without_reading_the_log() -> None:
            self._in_memory[room.code] = room
            try:
                await self._jobs.run_now(room.code)
            finally:
                del self._in_memory[room.code]

        await self._deliveries.run(room.code, without_reading_the_log)

    async def publish(self, room: Room) -> None:
        """The same for a game that may never have been in the feed, such as one that ended in format 1."""
        await self._store.write(publication(room.code, self._time.now())._replace(old=None))
        await self.deliver(room)

    async def run(self) -> NoReturn:
        """Count what other nodes have left."""
        try:
            await self._jobs.run()
        finally:
            self._deliveries.close()

    async def _deliver(self, lease: Lease) -> None:
        """A failover can lose what a consumer has written, and keep what follows it.

        So the game leaves the feed only after a round in which nothing was missing. The lease is renewed before that
        round: a failover that loses the earlier writes loses the renewal too, and then the game cannot be taken out.
        """
        room = self._in_memory.get(lease.job) or await load_room(self._store, lease.job)
        if room and room.result:
            await self._offer(room)
            while await lease.renew() and await self._offer(room):
                pass

    async def _offer(self, room: Room) -> bool:
        wrote = [await consumer(room) for consumer in self._consumers]
        return any(wrote)
