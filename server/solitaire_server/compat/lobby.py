"""The released quick match, which had one record for each draw, and the watch list that was read whole."""

import asyncio
from contextlib import suppress

from solitaire_protocol.commands import Seek
from solitaire_protocol.lobby import Listing
from solitaire_protocol.table import Seat
from solitaire_server.compat.players import named_identity
from solitaire_server.formats import Stored
from solitaire_server.lobby.live_list import BY_APPEAL, FRESH_FOR, LiveList
from solitaire_server.lobby.quick_match import Matchmaker
from solitaire_server.lobby.ttl_cache import TtlCache
from solitaire_server.players import identity, keys
from solitaire_server.rooms.config import Skill
from solitaire_server.store import Unavailable
from solitaire_server.store.records import Record

QUEUES = "queues"
LISTED = "listed"
POLL = 0.2
TICKET_TTL = 4_000
MATCH_TTL = 15_000
SLOW, BACKOFF, LONGEST_BACKOFF = 250, 5_000, 60_000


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


async def seek(self: Matchmaker, player: Seat, skill: Skill, command: Seek) -> str:
    """As released, it outlasts an outage, and takes a player whom the store does not know."""
    store = self._context.store
    while True:
        with suppress(Unavailable):
            await store.swap(keys.profile(player.player), identity.KEY, None, named_identity(player.name))
            return await self.wait(await self.enter(player.player, command.draw, skill))
        await asyncio.sleep(POLL)


class _AllRooms(TtlCache[list[Listing]]):
    def __init__(self, live_list: LiveList) -> None:
        async def read() -> list[Listing]:
            return await live_list.read(0, await live_list._store.count(BY_APPEAL))

        super().__init__(read, live_list._time, FRESH_FOR)
        self._live_list = live_list

    def invalidate(self) -> None:
        super().invalidate()
        self._live_list.invalidate()


def _rooms(self: LiveList) -> object:
    return vars(self).setdefault("rooms", _AllRooms(self))


rooms = property(_rooms)
