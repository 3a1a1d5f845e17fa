"""What a room needs done on its behalf, beyond its own log."""

from solitaire_server.rooms.rematch import open_rematch, rematch_agreed
from solitaire_server.runtime.replica import Replica


class Duty:
    """One for each replica. It may be done on several nodes at once, and is tried again if the store is away."""

    def __init__(self, replica: Replica) -> None:
        self.replica = replica

    async def attend(self) -> None:
        """Called when the members, the seats or the phase have changed, and every few seconds."""

    def close(self) -> None:
        """The replica is leaving memory."""


class CountResult(Duty):
    _counted = False

    async def attend(self) -> None:
        if self.replica.room.result and not self._counted:
            await self.replica.house.scorer.count(self.replica.room)
            self._counted = True


class OpenRematch(Duty):
    """If two nodes both do it, one room is left to expire unused."""

    async def attend(self) -> None:
        room, house = self.replica.room, self.replica.house
        if rematch_agreed(room) and self.replica.is_host:
            code, _ = await house.begin_log(open_rematch(room, house.time.now(), house.chance))
            await self.replica.move_on(code, rematch_agreed)
