"""Keeps a replica in step with the store and the time, for as long as it has members or a game that must end."""

import asyncio
import logging
from zlib import crc32

from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.deadlines import next_deadline
from solitaire_server.rooms.state import DecisionContext
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.presence import HEARTBEAT, passed_deadline
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import Change, Unavailable

log = logging.getLogger(__name__)

STAGGER = 200  # Heartbeats are spread over slots this far apart: enough to batch them, too few to hold up moves.
PRESENCE_TTL = 3 * HEARTBEAT
RETRY = 1_000
LINGER = 30_000  # An empty replica stays this long, so that a reload finds it as it was.


class RoomRunner:
    def __init__(self, replica: Replica) -> None:
        self.replica = replica
        self._time = replica.context.time
        self._woken = asyncio.Event()
        self._used_at = self._time.now()
        self._heartbeat_due = 0
        self._offset = crc32(replica.room.code.encode()) * STAGGER
        self._reported: object = None
        self._log_changed = False
        self._held_up: tuple[int | None, set[str]] | None = None
        """A deadline that has passed, and the connections whose nodes had not confirmed it at the last heartbeat."""
        replica.on_change = self.keep_alive

    def keep_alive(self) -> None:
        self._used_at = self._time.now()
        self._woken.set()

    def notify(self, change: Change) -> None:
        if change == "log":
            self._log_changed = True
        else:
            self._heartbeat_due = 0
        self._woken.set()

    async def run(self, hooks: list[RoomHook]) -> None:
        while self.replica.presence or self.replica.must_end_in_time or self._time.now() < self._used_at + LINGER:
            self._woken.clear()
            try:
                wake_at = await self._run_once(hooks)
            except Unavailable:
                self.replica.interrupted = True
                self._heartbeat_due = 0
                wake_at = self._time.now() + RETRY
            except Refusal:  # The room has expired or cannot be read, and its members have been told.
                return
            await self._sleep(wake_at)

    async def detect_interruption(self) -> None:
        """Find out whether a room that has just been loaded is in play on another node, or needs a `resume`."""
        await self._heartbeat()
        replica, now = self.replica, self._time.now()
        deadline = next_deadline(replica.room, DecisionContext(now, replica.presence.away_since), attended=True)
        neglected = deadline is not None and deadline.due + HEARTBEAT < now  # As when a failover has lost a `resume`.
        is_seen_to = replica.must_end_in_time and replica.presence.is_open_elsewhere()
        replica.interrupted = neglected or not (is_seen_to or replica.presence.has_players(replica.room))

    async def _heartbeat(self) -> None:
        """Tell the other nodes who is here, and learn who is there and where the log ends."""
        replica, store, now = self.replica, self.replica.context.store, self._time.now()
        replica.presence.confirmed = None if replica.interrupted else passed_deadline(replica.room, now)
        self._reported, self._heartbeat_due = self._connections(), now + HEARTBEAT - (now + self._offset) % HEARTBEAT
        heartbeat = await store.check_in(replica.room.code, replica.presence.local().write(), now, now + PRESENCE_TTL)
        replica.presence.read_remote((said for node, said in heartbeat.presences.items() if node != store.node), now)
        if heartbeat.head != replica.head:
            await replica.catch_up()
        replica.review_presence()
        self._review_held_deadline(now)

    def _review_held_deadline(self, now: int) -> None:
        """A node that gives up its player without confirming the deadline has had an outage, and that costs no turn."""
        presence, room = self.replica.presence, self.replica.room
        if self._held_up:
            deadline, awaited = self._held_up
            if deadline == room.clock.deadline and awaited - presence.seated_elsewhere():
                self.replica.interrupted = True
        awaited = presence.awaited(room, now)
        self._held_up = (room.clock.deadline, awaited) if awaited else None

    async def _run_once(self, hooks: list[RoomHook]) -> int:
        """Do what is due, and say when to come back."""
        replica = self.replica
        if self._log_changed:
            self._log_changed = False
            await replica.catch_up()
        now = self._time.now()
        deadline = replica.next_deadline(now)
        overdue = deadline is not None and deadline.due <= now  # Nobody counts as gone on old information.
        if overdue or now >= self._heartbeat_due or self._reported != self._connections():
            await self._heartbeat()
        if overdue or replica.interrupted:
            await replica.fire_deadlines()
        replica.review_presence()
        for hook in hooks:
            try:
                await hook.on_update()
            except Unreadable:  # The room can go on without the record, and a newer node may yet run the hook.
                log.warning("Room %s needs a record that is damaged, or from a newer server.", replica.room.code)
        deadline = replica.next_deadline(self._time.now())
        return min(self._heartbeat_due, deadline.due) if deadline and not self._held_up else self._heartbeat_due

    def _connections(self) -> object:
        """If these change, this node's stored presence is out of date, or the others' is."""
        return self.replica.presence.local(), *self.replica.room.connections

    async def _sleep(self, until: int) -> None:
        expected = max(until, self._time.now())

        def wake() -> None:
            if self._time.now() > expected + PRESENCE_TTL:  # The whole process stood still, as on a closed laptop.
                self.replica.interrupted = True
            self._woken.set()

        timer = self._time.call_at(until, wake)
        try:
            await self._woken.wait()
        finally:
            timer.cancel()
