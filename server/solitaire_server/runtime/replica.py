"""One node's live copy of a room: it decides, stores, applies and broadcasts, in that order."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct

from solitaire_protocol.commands import Join, SeatCommand
from solitaire_protocol.messages import Refusal, encode
from solitaire_server.advice.hints.answers import HintFor, hint_now
from solitaire_server.engine.cards import Card
from solitaire_server.formats import Unreadable
from solitaire_server.rooms import deadlines, seating, view
from solitaire_server.rooms.commands import decide
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline
from solitaire_server.rooms.modes.race import Beaten
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.feed import publication
from solitaire_server.runtime.lock import Lock
from solitaire_server.runtime.presence import Member, PresenceTracker
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.store import Head, Line, Unavailable
from solitaire_server.text import text

MOST_SPECTATORS = 2_000

Played = Callable[[SeatCommand, Exception | None], None]
"""Called once a play's event has been sent, or with what `play` would have raised."""


class _Play(Struct, gc=False):
    """A play that has been started. It holds the room's lock."""

    member: Member
    command: SeatCommand
    line: Line
    entry: Entry
    then: Played
    waits_for: asyncio.Future[Any]
    """The event loop holds a task only weakly."""


class Replica:
    __slots__ = (
        "_in_doubt", "_late", "_lock", "_play", "_presence_frame", "_tag", "context", "interrupted", "on_change",
        "presence", "room",
    )  # fmt: skip

    def __init__(self, context: RoomContext, room: Room, tag: str) -> None:
        self.context = context
        self.room = room
        self.presence = PresenceTracker(len(room.seats))
        self.on_change: Callable[[], None] = lambda: None
        """Called when the members have changed, or a deadline may have come nearer."""
        self.interrupted = False
        """Nobody could play here for a while, and no `resume` has been logged yet."""
        self._tag = tag
        self._lock = Lock()  # One append is in flight at a time, and entries are applied in order.
        self._play: _Play | None = None
        self._in_doubt: set[str] = set()
        self._late: dict[Card, int] = {}
        """When each beaten card arrived. A refusal logs nothing, so these go with the next entry."""
        self._presence_frame: bytes | None = None

    @property
    def head(self) -> Head:
        return Head(self.room.seq, self._tag)

    @property
    def is_leader(self) -> bool:
        """Whether the first person who is present sits on this node. What needs doing only once is done there."""
        seats = zip(self.room.seats, self.presence.away_since, strict=True)
        first = next((index for index, (seat, away) in enumerate(seats) if seat and not (seat.bot or away)), None)
        return any(member.seat == first for member in self.presence.seated)

    @property
    def must_end_in_time(self) -> bool:
        """Whether its deadlines pass with nobody connected. Friends' games wait for them instead."""
        return not self.room.result and self.room.config.policy.is_paired

    # What members do.

    async def join(self, member: Member, command: Join) -> None:
        async with self._lock:
            if command.role != "spectator":
                await self._catch_up()
            self._check_readable(member)
            if command.role != "spectator":
                returning = self.room.seat_of(member.player.player) is not None
                if returning:
                    await self._resume()
                if returning or command.role == "player":
                    if not (self.room.result or member.player.bot) and (returning or None in self.room.seats):
                        await self.context.results.expect(member.player.player, self.room.code)
                    await self._commit(lambda now: seating.sit(self.room, member.player, member.connection, now))
                    member.seat = self.room.seat_of(member.player.player)
            if member.seat is None and self.presence.spectators_everywhere() >= MOST_SPECTATORS:
                raise Refusal("room_full", text("refusal-too-many-spectators", most=MOST_SPECTATORS))
            self.admit(member, command.id)
            if self._is_fenced_out(member):  # The store's reply was lost, and a later `sit` was read with this one.
                self._evict_replaced(member)

    def admit(self, member: Member, answering: int) -> None:
        self.presence.add(member)
        self._send_snapshot(member, answering)
        self.on_change()

    def leave(self, member: Member) -> None:
        self.presence.discard(member)
        self.on_change()

    def play(self, member: Member, command: SeatCommand, hint_for: HintFor = hint_now) -> Awaitable[None]:
        return self.act(member, partial(self._decide, member, command, hint_for=hint_for))

    async def act(self, member: Member, decision: Callable[[int], Entry | None]) -> None:
        """Log what a seated member decides, given the time."""
        if member.seat is None:
            raise Refusal("not_seated", text("refusal-spectating"))
        async with self._lock:
            if member.eviction:
                raise Refusal.from_message(member.eviction)
            await self._resume()
            await self._commit(decision)

    def start_play(self, member: Member, command: SeatCommand, then: Played) -> bool:
        """`play` for the usual case, by callbacks. If it says no, nothing has happened, and `play` will find why."""
        if self._lock.is_held or self.interrupted or self._late or member.eviction:
            return False
        context = self.context
        try:
            entry = self._decide(member, command, context.time.now())
            if entry.result:
                return False
            line = context.line(entry)
            append = context.store.start_append(self.room.code, self.head, line, context.keep_unfinished)
        except Exception:
            return False

        self._lock.take()
        self._play = _Play(member, command, line, entry, then, append)
        append.add_done_callback(self._finish_play)
        return True

    def _finish_play(self, append: asyncio.Future[bool]) -> None:
        play = self._play
        assert play
        if append.cancelled() or append.exception() or not append.result():
            play.waits_for = asyncio.create_task(self._retry_play(play, append))
            return
        try:
            self._apply(play.line.tag, play.entry)
        except Exception as error:
            self._end_play(play, error)
        else:
            self._end_play(play, None)

    async def _retry_play(self, play: _Play, append: asyncio.Future[bool]) -> None:
        """The store has failed, or another node's entry came first."""
        try:
            if not await self._settle(append, play.line, play.entry):
                await self._commit(partial(self._decide, play.member, play.command))
        except Exception as error:
            self._end_play(play, error)
        else:
            self._end_play(play, None)

    def _end_play(self, play: _Play, error: Exception | None) -> None:
        self._play = None
        self._lock.release()
        play.then(play.command, error)

    # What time and other nodes do.

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    def review_presence(self) -> None:
        self.presence.review(self.room, self.context.time.now())
        if (frame := self.presence.frame()) != self._presence_frame:
            self._presence_frame = frame
            self.presence.broadcast(frame)

    def next_deadline(self, now: int) -> Deadline | None:
        if self.context.is_draining:
            return None
        attended = bool(self.presence.seated) or (self.must_end_in_time and not self.interrupted)
        return deadlines.next_deadline(self.room, self._decision_context(now), attended=attended)

    async def fire_deadlines(self) -> None:
        """Log what has come due. Any node may: compare-and-append lets it happen once."""

        def overdue(now: int) -> Entry | None:
            if self.interrupted and self.presence.seated:  # The log was rolled back since `_resume` below.
                return None
            if self.presence.awaited(self.room, now):
                return None
            deadline = self.next_deadline(now)
            return deadline.entry() if deadline and deadline.due <= now else None

        async with self._lock:
            if self.presence.seated or not self.presence.has_players(self.room):
                await self._resume()
            await self._commit(overdue)

    async def move_on(self, code: str, is_wanted: Callable[[Room], bool]) -> None:
        """Point everyone to the next room, if the latest state of this one still calls for it."""

        await self.log(lambda now: Entry(at=now, action="move_on", next_room=code) if is_wanted(self.room) else None)

    async def log(self, decision: Callable[[int], Entry | None]) -> None:
        """Log what no seat has asked for, as decided on the latest state."""
        async with self._lock:
            await self._catch_up()
            await self._commit(decision)

    def _decide(self, member: Member, command: SeatCommand, now: int, hint_for: HintFor = hint_now) -> Entry:
        if member.seat is None:  # The host may just have unseated them.
            raise Refusal("not_seated", text("refusal-spectating"))
        return decide(self.room, member.seat, member.connection, command, self._decision_context(now, hint_for))

    def _decision_context(self, now: int, hint_for: HintFor = hint_now) -> DecisionContext:
        return DecisionContext(now, self.presence.away_since, self.presence.protocol_1, self.context.rng, hint_for)

    # The log. All of these run under the lock.

    async def _resume(self) -> None:
        if self.interrupted:
            await self._commit(lambda now: deadlines.resume(self.room, now))
            self.presence.reset_absences(self.context.time.now())
            self.interrupted = False

    async def _commit(self, decision: Callable[[int], Entry | None]) -> None:
        context = self.context
        while True:
            try:
                entry = decision(now := context.time.now())
            except Refusal as refusal:
                if await self._catch_up():  # The refusal may rest on a table that was a moment behind.
                    continue
                if isinstance(refusal, Beaten):
                    self._late.setdefault(refusal.card, now)
                raise
            if entry is None:
                return
            if self._late:
                entry.late = list(self._late.items())
            line, code = context.line(entry), self.room.code
            keep = context.keep_after_result(self.room) if entry.result or self.room.result else context.keep_unfinished
            if entry.result:
                append = context.store.append_and_score(code, self.head, line, keep, publication(code, entry.at))
            else:
                append = context.store.append(code, self.head, line, keep)
            if await self._settle(append, line, entry):
                return

    async def _settle(self, append: Awaitable[bool], line: Line, entry: Entry) -> bool:
        """Apply the entry if it has been stored, and otherwise those that came first. Says which."""
        try:
            stored = await append
        except Unavailable:
            if await self._has_landed(line, entry):
                return True
            raise
        if stored:
            self._apply(line.tag, entry)
        else:
            await self._catch_up()
        return stored

    async def _has_landed(self, line: Line, entry: Entry) -> bool:
        """Perhaps only the reply was lost. If the log cannot tell us, the entry may still turn up later."""
        self.interrupted = True
        with suppress(Unavailable):
            if line in await self._catch_up():
                return True
        if entry.id:
            self._in_doubt.add(line.tag)
        return False

    async def _catch_up(self) -> list[Line]:
        """Apply what others have appended, and return it."""
        store, code = self.context.store, self.room.code
        lines = await store.read(code, self.room.seq - 1)
        try:
            if lines and lines[0].tag == self._tag:
                for line in lines[1:]:
                    self._apply(line.tag, Entry.read(line.text))
                return lines[1:]
            # Our last entry is gone: the log has been rewritten, or rolled back by a failover and perhaps added to.
            lines = await store.read(code)
            self.room, self._tag = await rebuild_room(code, lines), lines[-1].tag
            self.presence.reseat(self.room)
            self.interrupted = True  # What was lost may be a `resume`, or the progress that put off a stall.
        except Refusal as refusal:
            for member in self.presence:
                self._evict(member, refusal, hang_up=isinstance(refusal, Unreadable))
            raise
        for member in self.presence:
            if self._is_fenced_out(member):  # Its `sit` was among the entries lost.
                self.leave(member)
                member.peer.hang_up()
            else:
                self._send_snapshot(member)
        self.on_change()
        return lines

    def _apply(self, tag: str, entry: Entry) -> None:
        self.room.apply(entry)
        self._tag = tag
        if entry.late:
            self._late = {card: at for card, at in self._late.items() if (card, at) not in entry.late}
        if tag in self._in_doubt:  # The others stay in doubt: a rollback can make room for them again.
            self._in_doubt.remove(tag)
            entry.id = None  # The command has had its one answer, which was `unavailable`.
        if entry.opening:
            self._show_new_table(entry)
            return
        if entry.seat is not None and (entry.connection or (entry.id and self.presence.away_since[entry.seat])):
            self.presence.note_return(self.room, entry.seat, self.context.time.now())
        if entry.seats:
            for member in filter(self._is_fenced_out, self.presence.seated):
                if member.player.player not in self.room.removed:
                    self._evict_replaced(member)
        self.presence.broadcast(view.event(self.room, entry))
        if entry.removed:
            self._make_spectators_of_the_removed()
        if entry.seats or entry.clock or entry.listed is not None or entry.turn is not None or entry.club_id:
            if entry.action == "resume":  # Perhaps from a node that was cut off, and its players with it.
                self.presence.reset_absences(self.context.time.now(), self.room.fates)
            self.on_change()

    # Sending.

    def _show_new_table(self, entry: Entry) -> None:
        """No event can describe other piles and other seats, so everyone gets a snapshot."""
        self.presence.reseat(self.room)
        for member in self.presence:
            self._send_snapshot(member, entry.id if member.seat == entry.seat else None)
        self.on_change()

    def _make_spectators_of_the_removed(self) -> None:
        for member in filter(self._is_fenced_out, self.presence.seated):
            self.presence.discard(member)
            member.seat = None
            self.presence.add(member)
            self._send_snapshot(member)

    def _send_snapshot(self, member: Member, answering: int | None = None) -> None:
        try:
            self._check_readable(member)
        except Refusal as refusal:  # The host has changed the game since they came.
            self._evict(member, refusal)
            return
        now = self.context.time.now()
        self.presence.review(self.room, now)
        member.peer.send(encode(view.snapshot(self.room, member.seat, now, answering)))
        member.peer.send(frame := self.presence.frame())
        if frame != self._presence_frame:
            self._presence_frame = None  # Members now differ in what they were told, so the next review tells them all.

    def _check_readable(self, member: Member) -> None:
        view.check_readable(member.protocol, self.room.config, self.room.seats, self.room.result)

    def _evict(self, member: Member, why: Refusal, *, hang_up: bool = False) -> None:
        self.leave(member)
        member.eviction = why.as_error()
        member.peer.send(encode(member.eviction))
        if hang_up:
            member.peer.hang_up()

    def _evict_replaced(self, member: Member) -> None:
        self._evict(member, Refusal("replaced", text("refusal-replaced")))

    def _is_fenced_out(self, member: Member) -> bool:
        return member.seat is not None and member.connection not in self.room.connections
