"""Finished games are packed once nothing more is being added. The store hides that from whoever reads or appends."""

from collections.abc import Sequence
from typing import NoReturn

from solitaire_server.rooms.state import Room
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import Head, Line, SetScore, Store
from solitaire_server.time_source import TimeSource

PACKING = "packing"
PACK_AFTER = 40_000
"""From the last entry. By then a rematch has usually been agreed, or the players have gone."""


class Packer:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time

    async def record(self, room: Room) -> bool:
        """The feed's consumer, so that a game is packed even if its node dies with the result."""
        return await self._store.write(SetScore(PACKING, room.code, self._time.now() + PACK_AFTER, old=None))

    async def run(self) -> NoReturn:
        await JobQueue(self._store, self._time, PACKING, self._pack).run()

    async def _pack(self, lease: Lease) -> None:
        await self._store.pack(lease.job)


class PackAfterLastEntry(RoomHook):
    """A finished room still takes entries, such as a player's return, and is then packed again."""

    _head: Head | None = None

    async def on_update(self) -> None:
        room, context = self.replica.room, self.replica.context
        if room.result and (head := self.replica.head) != self._head:
            await context.store.write(SetScore(PACKING, room.code, context.time.now() + PACK_AFTER))
            self._head = head


def has_result(lines: Sequence[Line]) -> bool:
    """Without parsing them. A name cannot pass for it, since JSON escapes its quotes."""
    return any('"result":{' in line.text for line in reversed(lines))
