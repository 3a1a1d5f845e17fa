"""The rooms that are open on this node."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from solitaire_protocol.commands import Create, Join
from solitaire_protocol.messages import Refusal
from solitaire_server import metrics
from solitaire_server.rooms import rematch, seating, view
from solitaire_server.rooms.config import Terms
from solitaire_server.rooms.options import seats_for
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import House
from solitaire_server.runtime.hooks import Duty
from solitaire_server.runtime.presence import Member
from solitaire_server.runtime.rebuild import replay
from solitaire_server.runtime.replica import Replica
from solitaire_server.runtime.runner import Steward
from solitaire_server.store import News, Unavailable


class Hall:
    def __init__(self, house: House, duties: Sequence[Callable[[Replica], Duty]]) -> None:
        self.house = house
        self._duties = duties
        self.stewards: dict[str, Steward] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        house.store.listen(self._ring)

    async def create(self, member: Member, command: Create, terms: Terms) -> Replica:
        house = self.house
        seats = seats_for(command, member.player)
        entry = seating.create(terms, seats, member.connection, house.time.now(), house.chance)
        entry.listed = command.listed or None
        view.check_readable(member.protocol, terms, seats)
        code, line = await house.begin_log(entry)
        await house.scorer.expect(member.player.player, code)
        replica = self._open(Steward(Replica(house, Room(code, entry), line.tag)))
        member.seat = 0
        replica.admit(member, command.id)
        return replica

    async def join(self, member: Member, command: Join) -> Replica:
        replica = await self._find(command.room)
        room = replica.room
        view.check_readable(member.protocol, room.terms, room.seats, room.result)
        await replica.join(member, command)
        return replica

    async def lead_on(self, player: str, old: str, new: str) -> None:
        """Bring a solo game's spectators to its player's next. That one has begun, so no trouble here refuses it."""
        with suppress(Refusal, Unavailable):
            replica = await self._find(old)
            await replica.move_on(new, lambda room: rematch.may_lead_on(room, player))

    async def close(self) -> None:
        codes = list(self.stewards)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Unavailable):  # The notes expire by themselves; this only tells the others sooner.
            await asyncio.gather(*map(self.house.store.check_out, codes))

    async def _find(self, code: str) -> Replica:
        return self._open(self.stewards.get(code) or await self._load(code))

    async def _load(self, code: str) -> Steward:
        lines = await self.house.read_log(code)
        steward = Steward(Replica(self.house, await replay(code, lines), lines[-1].tag))
        await steward.take_over()
        return steward

    def _open(self, steward: Steward) -> Replica:
        """Set a steward to work, unless another connection has opened the same room meanwhile."""
        code = steward.replica.room.code
        if code not in self.stewards:
            self.stewards[code] = steward
            metrics.ROOMS.inc()
            task = asyncio.create_task(self._keep(code, steward))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self.stewards[code].want()
        return self.stewards[code].replica

    async def _keep(self, code: str, steward: Steward) -> None:
        duties = [duty(steward.replica) for duty in self._duties]
        try:
            await steward.run(duties)
        finally:
            for duty in duties:
                duty.close()
            del self.stewards[code]
            metrics.ROOMS.dec()
            for member in steward.replica.attendance:
                member.link.hang_up()

    def _ring(self, code: str | None, news: News) -> None:
        if code is None:
            for steward in self.stewards.values():
                steward.ring("presence")  # The roll call also compares heads.
        elif code in self.stewards:
            self.stewards[code].ring(news)
