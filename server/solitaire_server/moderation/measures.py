"""Renaming, hiding and banning a player, and noting that one is a program.

The player's identity says what holds, and is read whenever that matters. What follows from it, in lists and in copies
of the name, is done at once and then again by a server. That finishes a command that was cut short, and catches a
result or a search that was on its way.
"""

from collections.abc import Callable
from typing import NoReturn

from solitaire_server.lobby.daily_list import align_everywhere
from solitaire_server.lobby.leaderboard import Leaderboard
from solitaire_server.lobby.tickets import Tickets
from solitaire_server.players import identity
from solitaire_server.players.identity import Identity, Sanction
from solitaire_server.players.name_copies import rename_copies
from solitaire_server.runtime.scheduler import LEASE, JobQueue, Lease
from solitaire_server.store import Store
from solitaire_server.time_source import TimeSource


class Measures:
    def __init__(self, store: Store, time: TimeSource, leaderboard: Leaderboard) -> None:
        self._store = store
        self._time = time
        self._leaderboard = leaderboard
        self._tickets = Tickets(store, time)
        self._jobs = JobQueue(store, time, "measures", self._repeat)

    async def rename(self, player: str, name: str) -> None:
        """The player cannot change it until it is unlocked."""

        def give_name(known: Identity) -> None:
            known.take_name(name)
            known.is_name_locked = True

        await self._take(player, give_name)

    async def unlock_name(self, player: str) -> None:
        await identity.change(self._store, player, lambda known: setattr(known, "is_name_locked", False))

    async def sanction(self, player: str, sanction: Sanction | None) -> None:
        await self._take(player, lambda known: setattr(known, "sanction", sanction))

    async def declare_program(self, token: str) -> None:
        if (found := await identity.holder_of(self._store, token)) and not found.is_program:
            await self._take(found.player, lambda known: setattr(known, "is_program", True))

    async def run(self) -> NoReturn:
        await self._jobs.run()

    async def _take(self, player: str, change: Callable[[Identity], None]) -> None:
        await self._jobs.schedule(player, self._time.now() + LEASE)
        await identity.change(self._store, player, change)
        await self._follow_up(player)

    async def _repeat(self, lease: Lease) -> None:
        await self._follow_up(lease.job)

    async def _follow_up(self, player: str) -> None:
        if not (known := await identity.identity_of(self._store, player)):
            return
        if known.why_no_quick_match():  # The search's node misses the ticket, and finds out why.
            found = await self._tickets.find(player)
            if found.ticket and not found.ticket.match:
                await self._tickets.remove(found)
        await self._leaderboard.update(player)
        await align_everywhere(self._store, player)
        if known.is_name_locked:
            await rename_copies(self._store, player)
