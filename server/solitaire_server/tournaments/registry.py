"""The tournaments that are open on this node."""

import asyncio
from functools import partial

from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Change
from solitaire_server.tournaments.replica import TournamentReplica
from solitaire_server.tournaments.runner import TournamentRunner


class TournamentRegistry:
    def __init__(self, rooms: RoomRegistry) -> None:
        self._rooms = rooms
        self.runners: dict[str, TournamentRunner] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._loads = SingleFlight[TournamentReplica]()
        rooms.context.on_change(self._notify)

    async def find(self, code: str) -> TournamentRunner:
        if code in self.runners:
            return self.open(self.runners[code].replica)
        return self.open(await self._loads.run(code, partial(TournamentReplica.load, self._rooms.context, code)))

    def open(self, replica: TournamentReplica) -> TournamentRunner:
        """Start a runner, unless its tournament is open already."""
        if (code := replica.tournament.code) not in self.runners:
            self.runners[code] = TournamentRunner(self._rooms, replica)
            self._tasks[code] = asyncio.create_task(self._run(code))
        self.runners[code].keep_alive()
        return self.runners[code]

    async def close(self) -> None:
        self._loads.close()
        for code, task in self._tasks.items():
            self.runners[code].replica.close()
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, code: str) -> None:
        try:
            await self.runners[code].run()
        finally:
            del self.runners[code], self._tasks[code]

    def _notify(self, code: str | None, change: Change) -> None:
        if code is None:
            for runner in self.runners.values():
                runner.notify()
        elif code in self.runners and change == "log":
            self.runners[code].notify()
