"""Calls off a game that its tournament does not have.

A failover can take a pairing back while a node that has not heard of that opens its room. Its players would then be
paired again, and be in two games.
"""

from contextlib import suppress

from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.play import end
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.replica import Replica
from solitaire_server.tournaments.registry import TournamentRegistry
from solitaire_server.tournaments.replica import NoSuchTournament


class CallOffStrayGame(RoomHook):
    """Once is enough: a failover that loses the pairing later also loses the room, which was stored after it."""

    _checked: list[str] | None = None
    """The room's seeds, which are others if it has been lost and opened again."""

    def __init__(self, tournaments: TournamentRegistry, replica: Replica) -> None:
        super().__init__(replica)
        self._tournaments = tournaments

    async def on_update(self) -> None:
        room = self.replica.room
        if room.config.tournament and not room.result and room.opening.seeds != self._checked:
            if not await self._is_known_to(room.config.tournament):
                await self.replica.log(self._call_off)
            self._checked = room.opening.seeds

    async def _is_known_to(self, code: str) -> bool:
        with suppress(NoSuchTournament):
            replica, room = (await self._tournaments.find(code)).replica, self.replica.room.code
            await replica.catch_up()
            tournament = replica.tournament
            return room in tournament.games or any(game.outcome.room == room for game in tournament.results)
        return False

    def _call_off(self, now: int) -> Entry | None:
        if self.replica.room.result:
            return None
        end(self.replica.room, entry := Entry(at=now, action="call_off"), [], "called_off")
        return entry
