"""Work that follows from a room's state and lies outside its log."""

from solitaire_server.rooms.rematch import open_rematch, rematch_agreed
from solitaire_server.runtime.replica import Replica


class RoomHook:
    """One for each replica. It may run on several nodes at once, and is retried if the store is unavailable."""

    def __init__(self, replica: Replica) -> None:
        self.replica = replica

    async def on_update(self) -> None:
        """Called when the members, the seats or the phase have changed, and every few seconds."""

    def close(self) -> None:
        """The replica is leaving memory."""


class CountResult(RoomHook):
    _counted = False

    async def on_update(self) -> None:
        if self.replica.room.result and not self._counted:
            await self.replica.context.results.count(self.replica.room)
            self._counted = True


class OpenRematch(RoomHook):
    """If two nodes both do it, one room is left to expire unused."""

    async def on_update(self) -> None:
        room, context = self.replica.room, self.replica.context
        if rematch_agreed(room) and self.replica.is_leader:
            code, _ = await context.begin_log(open_rematch(room, context.time.now(), context.rng))
            await self.replica.move_on(code, rematch_agreed)
