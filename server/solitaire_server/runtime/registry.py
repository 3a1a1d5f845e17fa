"""The rooms that are open on this node."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn

from solitaire_protocol.commands import Create, Join
from solitaire_protocol.messages import Refusal
from solitaire_server import metrics
from solitaire_server.rooms import rematch, seating, view
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.options import seats_for
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import UNATTENDED, RoomContext
from solitaire_server.runtime.hooks import PUT_OFF_BY, RoomHook
from solitaire_server.runtime.presence import Member
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.runtime.replica import Replica
from solitaire_server.runtime.runner import RoomRunner
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Change, Unavailable


class RoomRegistry:
    def __init__(self, context: RoomContext, hooks: Sequence[Callable[[Replica], RoomHook]]) -> None:
        self.context = context
        self._hooks = hooks
        self.runners: dict[str, RoomRunner] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loads = SingleFlight[RoomRunner]()
        context.on_change(self._notify)

    async def create(self, member: Member, command: Create, config: RoomConfig) -> Replica:
        context = self.context
        seats = seats_for(command, member.player)
        entry = seating.create(config, seats, member.connection, context.time.now(), context.rng)
        entry.listed = entry.listed or command.listed or None
        view.check_readable(member.protocol, config, seats)
        code, line = await context.begin_log(entry)
        await context.results.expect(member.player.player, code)
        replica = self._open(RoomRunner(Replica(context, Room(code, entry), line.tag)))
        member.seat = 0
        replica.admit(member, command.id)
        return replica

    async def join(self, member: Member, command: Join) -> Replica:
        replica = await self.find(command.room)
        await replica.join(member, command)
        runner = self.runners.get(replica.room.code)
        if not (runner and runner.replica is replica):  # It closed during the join, and would never send more.
            member.peer.hang_up()
        return replica

    async def redirect_spectators(self, player: str, old: str, new: str) -> None:
        """Bring a solo game's spectators to its player's next. That one has begun, so no trouble here refuses it."""
        with suppress(Refusal, Unavailable):
            replica = await self.find(old)
            await replica.move_on(new, lambda room: rematch.may_redirect_spectators(room, player))

    async def refresh(self, code: str) -> None:
        """This node has changed a log behind its replica's back. The store notifies only the others."""
        if runner := self.runners.get(code):
            runner.notify("log")
            with suppress(Refusal):
                await runner.replica.catch_up()

    async def run(self) -> NoReturn:
        """Open the rooms that must end in time and that no node has."""
        await JobQueue(self.context.store, self.context.time, UNATTENDED, self._attend).run()

    async def close(self) -> None:
        self._loads.close()
        codes = list(self.runners)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Unavailable):  # Presence expires by itself; this only tells the others sooner.
            await asyncio.gather(*map(self.context.store.check_out, codes))

    async def _attend(self, lease: Lease) -> int | None:
        try:
            replica = await self.find(lease.job)
            await replica.catch_up()
        except Refusal as refusal:
            if refusal.code == "no_such_room":
                return None
            raise
        return self.context.time.now() + PUT_OFF_BY if replica.must_end_in_time else None

    async def find(self, code: str) -> Replica:
        return self._open(self.runners.get(code) or await self._loads.run(code, partial(self._load, code)))

    async def _load(self, code: str) -> RoomRunner:
        lines = await self.context.read_log(code)
        runner = RoomRunner(Replica(self.context, await rebuild_room(code, lines), lines[-1].tag))
        await runner.detect_interruption()
        self._open(runner)
        return self.runners[code]

    def _open(self, runner: RoomRunner) -> Replica:
        """Start a runner, unless its room is open already."""
        code = runner.replica.room.code
        if code not in self.runners:
            self.runners[code] = runner
            metrics.ROOMS.inc()
            task = asyncio.create_task(self._run(code, runner))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self.runners[code].keep_alive()
        return self.runners[code].replica

    async def _run(self, code: str, runner: RoomRunner) -> None:
        hooks = [hook(runner.replica) for hook in self._hooks]
        try:
            await runner.run(hooks)
        finally:
            for hook in hooks:
                hook.close()
            del self.runners[code]
            runner.replica.on_change = lambda: None  # The two would hold each other.
            metrics.ROOMS.dec()
            for member in runner.replica.presence:
                member.peer.hang_up()

    def _notify(self, code: str | None, change: Change) -> None:
        if code is None:
            for runner in self.runners.values():
                runner.notify("presence")  # A heartbeat also compares heads.
        elif code in self.runners:
            self.runners[code].notify(change)
