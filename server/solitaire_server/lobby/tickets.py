"""Quick match in the store. A player has one ticket, from the start of a search to the end of its race.

Every write names the tickets that it expects to find, so one that is late or made twice changes nothing.
"""

import asyncio
from typing import Literal, NamedTuple

from solitaire_server.formats import Stored
from solitaire_server.rooms.config import Skill
from solitaire_server.store import ANY, SetRecord, SetScore, Store, Write
from solitaire_server.store.records import Record
from solitaire_server.time_source import TimeSource

Draw = Literal[1, 3]
DRAWS: tuple[Draw, ...] = (1, 3)

TICKETS = "tickets:quick"
SEARCHING = {draw: f"searching-{draw}:quick" for draw in DRAWS}
"""Ranked sets of everyone who is searching, by when that runs out unless their node renews it."""
POOLS = {draw: f"pool-{draw}:quick" for draw in DRAWS}
"""Ranked sets, by rating, of those whose own node has no rival for them. Near ones are paired, so these stay small."""
RACING = "racing:quick"
"""A ranked set of those who have been paired, by when to look whether their ticket is still needed."""

TICKET_TTL = 6_000
REVIEW_RACE_AFTER = 600_000
AT_ONCE = 100


class Match(Stored):
    """Enough for any node to open the room."""

    room: str
    draw: Draw
    players: tuple[str, str]
    skills: tuple[Skill, Skill]
    at: int


class Ticket(Record):
    player: str
    number: str
    """It tells this search from the player's others."""
    node: str
    draw: Draw
    since: int
    rating: int
    unrated_rivals: list[str] = []  # noqa: RUF012 - pydantic copies defaults
    """Those with whom the player has had the day's rated races."""
    stated_skill: Skill | None = None
    """To be used in place of the player's own."""
    match: Match | None = None


class Found(NamedTuple):
    """What the store had for a player. A damaged record has a text and no ticket."""

    player: str
    text: str | None
    ticket: Ticket | None

    @staticmethod
    def of(ticket: Ticket) -> "Found":
        return Found(ticket.player, ticket.write(), ticket)

    def replaced_by(self, text: str | None) -> SetRecord:
        is_damaged = self.text is not None and not self.ticket  # Its bytes may not even be text.
        return SetRecord(TICKETS, self.player, text, old=ANY if is_damaged else self.text)


class Tickets:
    """A call that writes gives False if a ticket was no longer as it was found."""

    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time

    async def find(self, player: str) -> Found:
        text = await self._store.get(TICKETS, player)
        return Found(player, text, Ticket.read_or_skip(self._store, TICKETS, player, text))

    async def issue(self, ticket: Ticket, old: Found) -> bool:
        return await self._store.write(*_replacing(old, ticket, {SEARCHING[ticket.draw]: self._until()}))

    async def renew(self, ticket: Ticket, *, in_pool: bool) -> bool:
        found = Found.of(ticket)
        return await self._store.write(
            found.replaced_by(found.text),
            SetScore(SEARCHING[ticket.draw], ticket.player, self._until()),
            SetScore(POOLS[ticket.draw], ticket.player, ticket.rating if in_pool else None),
        )

    async def pair(self, pair: tuple[Ticket, Ticket], match: Match) -> bool:
        writes: list[Write] = []
        for ticket in pair:
            paired = ticket.model_copy(update={"match": match})
            writes += _replacing(Found.of(ticket), paired, {RACING: match.at + REVIEW_RACE_AFTER})
        return await self._store.write(*writes)

    async def remove(self, old: Found) -> bool:
        return await self._store.write(*_replacing(old, None, {}))

    async def count(self, draw: Draw) -> int:
        """How many are searching, on all the nodes that are alive."""
        everyone, expired = await asyncio.gather(
            self._store.count(SEARCHING[draw]), self._store.count(SEARCHING[draw], below=self._time.now() + 1)
        )
        return everyone - expired

    async def pool(self, draw: Draw) -> list[str]:
        return [each.member for each in await self._store.page(POOLS[draw], 0, AT_ONCE)]

    async def searching(self, player: str, draw: Draw) -> Ticket | None:
        """The player's ticket, if it is for this draw and can still be paired."""
        found, until = await asyncio.gather(self.find(player), self._store.score(SEARCHING[draw], player))
        if until is None or until <= self._time.now() or not (ticket := found.ticket):
            return None
        is_as_issued = found == Found.of(ticket) and not ticket.match  # Otherwise no write could take it.
        return ticket if is_as_issued and ticket.draw == draw else None

    async def sweep(self) -> None:
        """Remove the searches that nobody has renewed."""
        for name in SEARCHING.values():
            while expired := await self._store.between(name, 0, self._time.now(), AT_ONCE):
                await asyncio.gather(*(self._expire(name, *each) for each in expired))

    async def _expire(self, name: str, player: str, until: int) -> None:
        others = [write for write in _replacing(await self.find(player), None, {}) if write[0] != name]
        await self._store.write(SetScore(name, player, None, old=until), *others)

    def _until(self) -> int:
        return self._time.now() + TICKET_TTL


def _replacing(old: Found, new: Ticket | None, scores: dict[str, int]) -> list[Write]:
    """The player leaves each ranked set for which no score is given."""
    names = (*SEARCHING.values(), *POOLS.values(), RACING)
    return [old.replaced_by(new.write() if new else None), *(SetScore(n, old.player, scores.get(n)) for n in names)]
