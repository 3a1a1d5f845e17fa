"""Quick match. A node pairs its own searchers with each other and with the pool, and adds the rest to the pool.

One write takes both tickets and names the room, so nobody is paired twice. The other player's node is signalled; if
that is lost, it finds out when it next fails to renew the ticket.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn

from solitaire_protocol.messages import Refusal
from solitaire_server.lobby.match_rooms import open_match, unfinished_race
from solitaire_server.lobby.pairing import choose_pairs
from solitaire_server.lobby.tickets import DRAWS, RACING, REVIEW_RACE_AFTER, Draw, Found, Match, Ticket, Tickets
from solitaire_server.players.identity import identity_of
from solitaire_server.players.ratings import RACES_A_DAY, recent_races
from solitaire_server.players.results import rating_of
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.config import Skill
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.scheduler import JobQueue, Lease
from solitaire_server.store import Unavailable
from solitaire_server.text import text

RENEW_EVERY = 2_000
"""That is also how often windows widen, and searchers are told how many they are."""
SWEEP_EVERY = 10_000
ROUND = 40
"""New searches that are paired together. The next wait for those rooms to open, so a busy node opens rooms slowly."""


@dataclass(eq=False)
class Search:
    ticket: Ticket
    searching: int
    """How many are searching for this draw, this player included."""
    on_count: Callable[[int], None] = lambda searching: None
    outcome: asyncio.Future[str | Refusal] = field(default_factory=asyncio.Future)
    waiter: asyncio.Task[object] | None = None
    in_pool: bool = False
    is_stale: bool = False
    """The store may no longer have its ticket."""

    def end(self, outcome: str | Refusal) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)


class Matchmaker:
    def __init__(self, context: RoomContext) -> None:
        self._context = context
        self._tickets = Tickets(context.store, context.time)
        self._searches: dict[str, Search] = {}
        """By the numbers of their tickets, the oldest first."""
        self._serving: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        context.on_signal(self._doubt)

    async def enter(self, player: str, draw: Draw, stated_skill: Skill | None = None) -> Search:
        """Begin a search, in place of any other that the player has. It is paired only while somebody waits for it."""
        while True:
            old, _ = await asyncio.gather(self._tickets.find(player), self._refuse_the_barred(player))
            await self._refuse_a_racer(old)
            ticket = await self._new_ticket(old, draw, stated_skill)
            if await self._issue(ticket, old):
                return Search(ticket, searching=max(1, await self._tickets.count(draw)))

    async def wait(self, search: Search) -> str:
        """Give the room, or refuse if a newer search has replaced this one. Cancel the call to leave the queue."""
        self._searches[search.ticket.number] = search
        search.waiter = asyncio.current_task()
        if not self._serving or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        self._woken.set()
        try:
            outcome = await search.outcome
        except asyncio.CancelledError:
            with suppress(Unavailable):  # It expires.
                await self._tickets.remove(Found.of(search.ticket))
            raise
        finally:
            del self._searches[search.ticket.number]
            search.waiter = None  # If it was cancelled, its traceback holds the search.
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def release(self, room: Room) -> bool:
        """The feed's consumer. It follows the one for ratings, so whoever has no ticket has a current rating."""
        people = people_in(room.seats).values() if room.config.policy.source == "quick_match" else ()
        found = await asyncio.gather(*(self._tickets.find(seat.player) for seat in people))
        held = [each for each in found if each.ticket and each.ticket.match and each.ticket.match.room == room.code]
        return any(await asyncio.gather(*map(self._tickets.remove, held)))

    async def run(self) -> NoReturn:
        """Remove what dead nodes have left, and the tickets of races that never reached the feed."""
        context = self._context
        reviews = asyncio.create_task(JobQueue(context.store, context.time, RACING, self._review, SWEEP_EVERY).run())
        try:
            while True:
                await context.time.sleep(SWEEP_EVERY)
                with suppress(Unavailable):
                    await self._tickets.sweep()
        finally:
            reviews.cancel()

    async def close(self) -> None:
        """Wait until the cancelled searches have withdrawn their tickets."""
        try:
            waiters = [search.waiter for search in self._searches.values() if search.waiter]
            await asyncio.gather(*waiters, return_exceptions=True)
        finally:
            if self._serving:
                self._serving.cancel()

    # One player's ticket.

    async def _refuse_the_barred(self, player: str) -> None:
        if (known := await identity_of(self._context.store, player)) and (refusal := known.why_no_quick_match()):
            raise refusal

    async def _refuse_a_racer(self, found: Found) -> None:
        if found.ticket and found.ticket.match and (room := await unfinished_race(self._context, found.ticket.match)):
            seat = room.seat_of(found.player)
            state = "waiting" if seat is not None and room.connections[seat] is None else "taken"
            raise Refusal("illegal_move", text("refusal-already-racing", room=room.code, seat=state))

    async def _new_ticket(self, old: Found, draw: Draw, stated_skill: Skill | None) -> Ticket:
        context, player = self._context, old.player
        skill, recent = await asyncio.gather(self._skill(player, stated_skill), recent_races(context.store, player))
        now = context.time.now()
        rivals = dict.fromkeys(race.rival for race in recent.races)
        return Ticket(
            player=player,
            number=context.new_tag(),
            node=context.store.node,
            draw=draw,
            since=max(now, old.ticket.since + 1) if old.ticket else now,  # So that it is the newer on any clock.
            rating=skill.rating,
            unrated_rivals=[rival for rival in rivals if recent.against(rival, now) >= RACES_A_DAY],
            stated_skill=stated_skill,
        )

    async def _skill(self, player: str, stated: Skill | None) -> Skill:
        return stated or (await rating_of(self._context.store, player)).skill

    async def _issue(self, ticket: Ticket, old: Found) -> bool:
        if (is_issued := await self._tickets.issue(ticket, old)) and old.ticket and old.ticket != ticket:
            await self._signal(old.ticket)
        return is_issued

    async def _signal(self, ticket: Ticket) -> None:
        """Tell a ticket's node that it has changed."""
        if ticket.node == self._context.store.node:
            self._doubt(ticket.number)
        else:
            with suppress(Unavailable):
                await self._context.store.signal(ticket.node, ticket.number)

    def _doubt(self, number: str) -> None:
        if search := self._searches.get(number):
            search.is_stale = True
            self._woken.set()

    async def _review(self, lease: Lease) -> int | None:
        found = await self._tickets.find(lease.job)
        if found.ticket and not found.ticket.match:
            return None
        if found.ticket and found.ticket.match and await unfinished_race(self._context, found.ticket.match):
            return self._context.time.now() + REVIEW_RACE_AFTER
        await self._tickets.remove(found)
        return None

    # This node's searches. One task serves them all, so its own writes never conflict.

    async def _serve(self) -> None:
        time = self._context.time
        renew_at = time.now() + RENEW_EVERY
        while self._searches:
            self._woken.clear()
            if time.now() >= renew_at:
                await _each(map(self._renew, self._open_searches()))
                renew_at = time.now() + RENEW_EVERY  # From their end, or a slow node would do little else.
                await _each(map(self._recount, DRAWS))
            await _each(self._refresh(search) for search in self._open_searches() if search.is_stale)
            await _each(map(self._pair_round, DRAWS))
            timer = time.call_at(renew_at, self._woken.set)
            try:
                await self._woken.wait()
            finally:
                timer.cancel()

    def _open_searches(self, draw: Draw | None = None) -> list[Search]:
        searches = self._searches.values()
        return [search for search in searches if not search.outcome.done() and draw in (None, search.ticket.draw)]

    async def _renew(self, search: Search) -> None:
        if not await self._tickets.renew(search.ticket, in_pool=search.in_pool):
            self._doubt(search.ticket.number)

    async def _recount(self, draw: Draw) -> None:
        if self._open_searches(draw):
            searching = max(1, await self._tickets.count(draw))
            for search in self._open_searches(draw):
                if search.searching != searching:
                    search.searching = searching
                    search.on_count(searching)

    async def _refresh(self, search: Search) -> None:
        """End a search that has been paired or replaced. If its ticket has been lost, issue it again."""
        own, search.is_stale = search.ticket, False
        try:
            while (found := await self._tickets.find(own.player)) != Found.of(own) and not search.outcome.done():
                ticket = found.ticket
                if ticket and ticket.number != own.number and ticket.since >= own.since:
                    raise Refusal("replaced", text("refusal-search-replaced"))
                if not (ticket and ticket.number == own.number and ticket.match):
                    await self._refuse_a_racer(found)
                elif await unfinished_race(self._context, ticket.match):
                    search.end(ticket.match.room)
                    return
                await self._refuse_the_barred(own.player)
                if await self._issue(own, found):
                    search.in_pool = False
                    return
        except Refusal as refusal:
            search.end(refusal)
        except Unavailable:
            search.is_stale = True

    async def _pair_round(self, draw: Draw) -> None:
        if not self._open_searches(draw):
            return
        players = {search.ticket.player for search in self._searches.values()}
        pool = [player for player in await self._tickets.pool(draw) if player not in players]
        others = await asyncio.gather(*(self._tickets.searching(player, draw) for player in pool))
        searches = [search for search in self._open_searches(draw) if not search.is_stale]
        new = [search for search in searches if not search.in_pool][:ROUND]
        own = [search.ticket for search in searches if search.in_pool] + [search.ticket for search in new]
        pairs = choose_pairs(own, list(filter(None, others)), self._context.time.now())
        paired = {ticket.number for pair in pairs for ticket in pair}
        await _each([*map(self._pair, pairs), *(self._pool(each) for each in new if each.ticket.number not in paired)])

    async def _pool(self, search: Search) -> None:
        search.in_pool = True
        await self._renew(search)
        self._woken.set()  # Another node may have added a rival at the same moment.

    async def _pair(self, pair: tuple[Ticket, Ticket]) -> None:
        context, (one, other) = self._context, pair
        skills = await asyncio.gather(*(self._skill(ticket.player, ticket.stated_skill) for ticket in pair))
        match = Match(
            room=context.new_code(),
            draw=one.draw,
            players=(one.player, other.player),
            skills=(skills[0], skills[1]),
            at=context.time.now(),
        )
        is_open = await self._tickets.pair(pair, match) and await open_match(context, match)
        self._woken.set()
        for ticket in pair:
            if not is_open:
                self._doubt(ticket.number)
            elif search := self._searches.get(ticket.number):
                search.end(match.room)
            else:
                await self._signal(ticket)


async def _each(steps: Iterable[Awaitable[None]]) -> None:
    """Together, and all to their end. What the store has failed is made up for after the next renewal."""

    async def attempt(step: Awaitable[None]) -> None:
        with suppress(Unavailable):
            await step

    await asyncio.gather(*map(attempt, steps))
