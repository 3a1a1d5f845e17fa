"""Identities that have no games expire once they have been idle for long enough."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from solitaire_server.players import identity, keys
from solitaire_server.players.history import GameHistory
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource

POLL = 600_000
REVIEW_EVERY = 30 * 86_400_000
"""For one who is kept by an unfinished game or a club, which may expire in its turn."""


class IdleIdentities:
    def __init__(
        self,
        store: Store,
        time: TimeSource,
        history: GameHistory,
        keep: int,
        others: Sequence[Callable[[str], str]],
        is_needed: Callable[[str], Awaitable[bool]],
    ) -> None:
        """`keep` is in milliseconds. `others` name any further collections that a player has.

        `is_needed` says whether something else, such as a club, still has a use for a player.
        """
        self._store = store
        self._time = time
        self._history = history
        self._keep = keep
        self._is_needed = is_needed
        self._collections = [keys.open_games, keys.sequels, keys.totals, keys.trend, *others, keys.profile]

    async def run(self) -> None:
        queues = (JobQueue(self._store, self._time, name, self._review, POLL) for name in identity.IDLE_QUEUES)
        await asyncio.gather(*(queue.run() for queue in queues))

    async def _review(self, lease: Lease) -> int | None:
        store, player, now = self._store, lease.job, self._time.now()
        if await store.count(keys.history(player)):
            return None  # A deletion puts them back in the queue.
        if stored := await store.get(keys.profile(player), identity.KEY):
            known = identity.Identity.read(stored)
            if now < (due := known.seen_at + identity.SEEN_WITHIN + self._keep):
                return due
            if known.is_moderated:  # Or its token would be welcomed as a new player's.
                return now + REVIEW_EVERY
            has_moved = any(game.moves for game in await self._history.reconcile(player))
            if has_moved or await store.count(keys.history(player)) or await self._is_needed(player):
                return now + REVIEW_EVERY
            if not await store.swap(keys.profile(player), identity.KEY, stored, None):
                return now  # They have just come back.
        while rooms := await store.page(keys.other_rooms(player), 0, 100):
            await self._history.drop_other_rooms(player, [room.member for room in rooms])
        for collection in self._collections:
            await store.clear(collection(player))
        return None
