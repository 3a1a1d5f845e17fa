"""Keeps a replica in step with the store and the time, for as long as somebody wants it."""

import asyncio
import logging
from zlib import crc32

from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.deadlines import next_deadline
from solitaire_server.rooms.state import Moment
from solitaire_server.runtime.hooks import Duty
from solitaire_server.runtime.replica import Replica
from solitaire_server.store import News, Unavailable

log = logging.getLogger(__name__)

HEARTBEAT = 5_000  # A lost last ring leaves no gap to notice, so the head is checked this often.
BEAT = 200  # Rooms take turns at these intervals: all at once would hold up moves, and each alone would cost more.
NOTE_LIFE = 3 * HEARTBEAT
RETRY = 1_000
LINGER = 30_000  # An empty replica stays this long, so that a reload finds it as it was.


class Steward:
    def __init__(self, replica: Replica) -> None:
        self.replica = replica
        self._time = replica.house.time
        self._bell = asyncio.Event()
        self._wanted_at = self._time.now()
        self._roll_call_due = 0
        self._offbeat = crc32(replica.room.code.encode()) * BEAT
        self._known: object = None
        self._rung = False
        replica.stirred = self.want

    def want(self) -> None:
        self._wanted_at = self._time.now()
        self._bell.set()

    def ring(self, news: News) -> None:
        if news == "log":
            self._rung = True
        else:
            self._roll_call_due = 0
        self._bell.set()

    async def run(self, duties: list[Duty]) -> None:
        while self.replica.attendance or self._time.now() < self._wanted_at + LINGER:
            self._bell.clear()
            try:
                wake_at = await self._do_rounds(duties)
            except Unavailable:
                self.replica.interrupted = True
                self._roll_call_due = 0
                wake_at = self._time.now() + RETRY
            except Refusal:  # The room has expired or cannot be read, and its members have been told.
                return
            await self._rest(wake_at)

    async def take_over(self) -> None:
        """Find out whether a game that has just been loaded was being played."""
        await self._call_roll()
        replica, now = self.replica, self._time.now()
        deadline = next_deadline(replica.room, Moment(now, replica.attendance.away_since), attended=True)
        neglected = deadline is not None and deadline.due + HEARTBEAT < now  # As when a failover has lost a `resume`.
        replica.interrupted = neglected or not replica.attendance.has_players(replica.room)

    async def _call_roll(self) -> None:
        """Tell the other nodes who is here, and learn who is there and where the log ends."""
        replica, store, now = self.replica, self.replica.house.store, self._time.now()
        self._known, self._roll_call_due = self._who_is_in(), now + HEARTBEAT - (now + self._offbeat) % HEARTBEAT
        roll = await store.check_in(replica.room.code, replica.attendance.note().write(), now, now + NOTE_LIFE)
        replica.attendance.read_notes(note for node, note in roll.notes.items() if node != store.node)
        if roll.head != replica.head:
            await replica.catch_up()
        replica.review_presence()

    async def _do_rounds(self, duties: list[Duty]) -> int:
        """Do what is due, and say when to come back."""
        replica = self.replica
        if self._rung:
            self._rung = False
            await replica.catch_up()
        now = self._time.now()
        deadline = replica.next_deadline(now)
        overdue = deadline is not None and deadline.due <= now  # Nobody counts as gone on old information.
        if overdue or now >= self._roll_call_due or self._known != self._who_is_in():
            await self._call_roll()
        if overdue or replica.interrupted:
            await replica.pass_time()
        replica.review_presence()
        for duty in duties:
            try:
                await duty.attend()
            except Unreadable:  # The room can go on without the record, and a newer node may yet do the duty.
                log.warning("Room %s needs a record that is damaged, or from a newer server.", replica.room.code)
        deadline = replica.next_deadline(self._time.now())
        return min(self._roll_call_due, deadline.due) if deadline else self._roll_call_due

    def _who_is_in(self) -> object:
        """If this changes, our note is out of date, or the others' are."""
        return self.replica.attendance.note(), *self.replica.room.connections

    async def _rest(self, until: int) -> None:
        expected = max(until, self._time.now())

        def wake() -> None:
            if self._time.now() > expected + NOTE_LIFE:  # The whole process stood still, as on a closed laptop.
                self.replica.interrupted = True
            self._bell.set()

        alarm = self._time.call_at(until, wake)
        try:
            await self._bell.wait()
        finally:
            alarm.cancel()
