"""Quick match. Each draw has one queue record, and every change to it is a compare-and-swap.

One swap both takes the waiting player and names the room, so each player is paired exactly once. Both players'
nodes then open that room, and the log's first append lets one of them.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from solitaire_protocol.commands import Options, Seek
from solitaire_protocol.table import Seat
from solitaire_server.engine.games.klondike import Klondike
from solitaire_server.formats import Stored
from solitaire_server.rooms.config import QUICK_MATCH, RoomConfig, Skill
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.seating import open_room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.store import Unavailable
from solitaire_server.store.records import Record

COLLECTION = "queues"
POLL = 0.2
"""Seconds. Only one player waits for each draw, so asking costs little."""
TICKET_TTL = 4_000
MATCH_TTL = 15_000


class Ticket(Stored):
    number: str
    seat: Seat
    skill: Skill


class Match(Stored):
    room: str
    tickets: list[Ticket]
    until: int


class Queue(Record):
    waiting: Ticket | None = None
    until: int = 0
    """When the waiting ticket runs out. That is how a player on a dead node leaves the queue."""
    matches: list[Match] = []  # noqa: RUF012 - pydantic copies defaults
    """Those that the player who waited has not heard of yet."""

    def present(self, ticket: Ticket, now: int, free_code: str) -> Match | None:
        self.matches = [match for match in self.matches if match.until > now]
        for match in self.matches:
            if ticket == match.tickets[0]:
                self.matches.remove(match)
            if ticket in match.tickets:
                return match
        if self.waiting is None or self.until <= now or (self.waiting == ticket and self.until - now < TICKET_TTL / 2):
            self.waiting, self.until = ticket, now + TICKET_TTL
        elif self.waiting.seat.player != ticket.seat.player:  # Nobody races their own second tab.
            self.matches.append(Match(room=free_code, tickets=[self.waiting, ticket], until=now + MATCH_TTL))
            self.waiting = None
            return self.matches[-1]
        return None

    def withdraw(self, ticket: Ticket) -> None:
        if self.waiting == ticket:
            self.waiting = None


class Matchmaker:
    def __init__(self, context: RoomContext) -> None:
        self._context = context
        self._locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)  # So that this node's swaps do not conflict.
        self._seekers: WeakSet[asyncio.Task[object]] = WeakSet()

    async def seek(self, player: Seat, skill: Skill, command: Seek) -> str:
        """Wait for a rival, and give the room. Cancel the call to leave the queue."""
        context = self._context
        seat = player.model_copy(update={"rating": skill.rating})
        ticket, match = Ticket(number=context.new_tag(), seat=seat, skill=skill), None
        if task := asyncio.current_task():
            self._seekers.add(task)
        try:
            while True:
                with suppress(Unavailable):
                    match = match or await self._change(
                        command.draw, lambda queue: queue.present(ticket, context.time.now(), context.new_code())
                    )
                    if match:
                        await self._open(match, command)
                        return match.room
                await asyncio.sleep(POLL)
        except asyncio.CancelledError:
            with suppress(Unavailable):
                await self._change(command.draw, lambda queue: queue.withdraw(ticket))
            raise

    async def close(self) -> None:
        """Wait until the cancelled searches have withdrawn their tickets."""
        await asyncio.gather(*self._seekers, return_exceptions=True)

    async def _change(self, draw: int, change: Callable[[Queue], Match | None]) -> Match | None:
        store = self._context.store
        async with self._locks[draw]:
            while True:
                old = await store.get(COLLECTION, str(draw))
                queue = Queue.read(old) if old else Queue()
                match = change(queue)
                if (new := queue.write()) == old or await store.swap(COLLECTION, str(draw), old, new):
                    return match

    async def _open(self, match: Match, command: Seek) -> None:
        context = self._context
        rules = MODES["race"].rules_for(Klondike, Options(draw=command.draw))
        skills = [ticket.skill for ticket in match.tickets]
        config = RoomConfig(mode="race", rules=rules, countdown=context.countdown, skills=skills)
        seats: list[Seat | None] = [ticket.seat for ticket in match.tickets]
        first = open_room(config.with_policy(QUICK_MATCH), seats, context.time.now(), context.rng)
        await context.begin_paired_log(match.room, context.line(first))
