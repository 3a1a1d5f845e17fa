"""Work that follows from a room's state and lies outside its log."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random

from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.config import ClubTerms
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.rematch import open_rematch, rematch_agreed
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.code_space import holds_room
from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import Head, SetScore

PUT_OFF_BY = 20_000
"""A room that must end in time is opened by another node this long after its last one has died, at most."""

ClubLookup = Callable[[Room], Awaitable[ClubTerms | None]]
"""Gives the terms on which a room's rematch counts for its club, if it does."""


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


class KeepScheduled(RoomHook):
    """Tells the other nodes that this one is seeing to the room's deadlines."""

    _due = 0

    async def on_update(self) -> None:
        job = SetScore(UNATTENDED, self.replica.room.code, due := self.replica.context.time.now() + PUT_OFF_BY)
        if self.replica.must_end_in_time:
            if due > self._due + PUT_OFF_BY // 3:
                await self.replica.context.store.write(job)
                self._due = due
        elif self._due:
            await self._finish(job)
            self._due = 0

    async def _finish(self, job: SetScore) -> None:
        """A failover that takes the result back after the log is read also loses the score that the removal expects."""
        store = self.replica.context.store
        await store.write(job)
        await self.replica.catch_up()
        if not self.replica.must_end_in_time:
            await store.write(job._replace(new=None, old=job.new))


class OpenRematch(RoomHook):
    """The next room's code follows from this one. So two nodes, or one before and after a failover, open the same."""

    def __init__(self, replica: Replica, club_terms: ClubLookup | None = None) -> None:
        super().__init__(replica)
        self._club_terms = club_terms

    async def on_update(self) -> None:
        room, context = self.replica.room, self.replica.context
        if not (rematch_agreed(room) and self.replica.is_leader):
            return
        club = await self._club_terms(room) if self._club_terms else None
        first, basis = open_rematch(room, context.time.now(), context.rng, club), _basis(room)
        line, codes = context.line(first), Random(basis)
        while not await context.begin_log_at(code := context.new_code(codes), line):
            if await self._holds(code, first):
                break
        await self.replica.move_on(code, lambda latest: rematch_agreed(latest) and _basis(latest) == basis)
        if self.replica.room.next_room == code:
            people = people_in(first.seats or []).values()
            await asyncio.gather(*(context.results.expect(seat.player, code) for seat in people))
        else:
            await context.store.rewrite(code, Head(1, line.tag), [])

    async def _holds(self, code: str, first: Entry) -> bool:
        """Whether the log that has this code is the same rematch."""
        lines = await self.replica.context.store.read(code)
        if not holds_room(lines):
            return False
        return _players(Entry.read(lines[0].text)) == _players(first)


def _basis(room: Room) -> str:
    """All that settles the rematch. A failover can take a result back, and the game can then end otherwise."""
    return f"{room.code} {room.opening.seeds} {room.finished_at} {room.rematch_without}"


def _players(first: Entry) -> object:
    return [seat and seat.player for seat in first.seats or ()], first.opening and first.opening.terms.series
