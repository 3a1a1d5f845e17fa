"""The list of games to watch. A listing expires unless it is renewed, so a dead node's rooms drop off."""

import asyncio
from contextlib import suppress
from math import ceil
from typing import NamedTuple, NoReturn

from solitaire_protocol.lobby import Listing
from solitaire_server.players.identity import identities_of
from solitaire_server.rooms.anonymity import anonymous_name, people_in
from solitaire_server.rooms.modes import MODES
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.presence import HEARTBEAT
from solitaire_server.runtime.replica import Replica
from solitaire_server.runtime.runner import PRESENCE_TTL
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import SetRecord, SetScore, Store, Unavailable
from solitaire_server.store.records import Record
from solitaire_server.time_source import TimeSource

LISTINGS = "listings"
BY_APPEAL = "listings-by-appeal"
BY_EXPIRY = "listings-by-expiry"

ROOMS_ON_A_PAGE = 12
FRESH_FOR = 1_000
"""How long a page that has been read is given to whoever else asks."""
SWEEP_EVERY = 2_000
SWEPT_AT_ONCE = 100


class StoredListing(Record):
    listing: Listing
    """Without the names of people."""
    until: int


class Page(NamedTuple):
    rooms: list[Listing]
    number: int
    pages: int


async def store_listing(store: Store, listing: Listing, until: int) -> None:
    stored = StoredListing(listing=_named(listing, dict.fromkeys(_people(listing), "")), until=until)
    await store.write(
        SetRecord(LISTINGS, listing.room, stored.write()),
        SetScore(BY_APPEAL, listing.room, -_appeal(listing)),
        SetScore(BY_EXPIRY, listing.room, until),
    )


async def remove_listing(store: Store, room: str, until: int | None = None) -> None:
    """With `until`, only if it has not been renewed since."""
    expiry = SetScore(BY_EXPIRY, room, None)
    await store.write(
        SetRecord(LISTINGS, room, None),
        SetScore(BY_APPEAL, room, None),
        expiry if until is None else expiry._replace(old=until),
    )


class LiveList:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time
        self._reads = SingleFlight[Page]()
        self._fresh: dict[int, Page] = {}
        self._stale_at = self._generation = 0

    async def page(self, number: int) -> Page:
        """The best first. The list may have shrunk since the client's last look, and then this is its last page."""
        if (now := self._time.now()) >= self._stale_at:
            self._fresh, self._stale_at = {}, now + FRESH_FOR
            self._generation += 1
        fresh = self._fresh
        if number not in fresh:
            fresh[number] = await self._reads.run((self._generation, number), lambda: self._read_page(number))
        return fresh[number]

    def invalidate(self) -> None:
        self._stale_at = 0

    async def forget(self, player: str) -> None:
        """Only the pages in memory have the name."""
        self.invalidate()

    async def read(self, start: int, count: int) -> list[Listing]:
        """Those at these places that are alive, readable and not hidden, under their players' names of now."""
        best = await self._store.page(BY_APPEAL, start, count)
        found = await asyncio.gather(*(StoredListing.get(self._store, LISTINGS, each.member) for each in best))
        listings = [stored.listing for stored in found if stored and stored.until > self._time.now()]
        people = dict.fromkeys((player for listing in listings for player in _people(listing)), anonymous_name())
        known = await identities_of(self._store, people)
        names = people | {player: each.shown_name(self._store) for player, each in known.items()}
        hidden = {player for player, each in known.items() if each.sanction}
        return [_named(listing, names) for listing in listings if hidden.isdisjoint(_people(listing))]

    async def run(self) -> NoReturn:
        """Remove what dead nodes have left."""
        try:
            while True:
                await self._time.sleep(SWEEP_EVERY)
                with suppress(Unavailable):
                    while await self._sweep() == SWEPT_AT_ONCE:
                        pass
        finally:
            self._reads.close()

    async def _read_page(self, number: int) -> Page:
        await self._sweep(most=ROOMS_ON_A_PAGE)  # So that a few dead listings leave no gap.
        pages = max(1, ceil(await self._store.count(BY_APPEAL) / ROOMS_ON_A_PAGE))
        number = min(number, pages)
        return Page(await self.read((number - 1) * ROOMS_ON_A_PAGE, ROOMS_ON_A_PAGE), number, pages)

    async def _sweep(self, most: int = SWEPT_AT_ONCE) -> int:
        expired = await self._store.between(BY_EXPIRY, 0, self._time.now(), most)
        await asyncio.gather(*(remove_listing(self._store, *each) for each in expired))
        return len(expired)


class KeepListed(RoomHook):
    _listing: Listing | None = None
    _stored_at = _look_again_at = 0
    _is_hidden = False

    async def on_update(self) -> None:
        replica, context = self.replica, self.replica.context
        room, now = replica.room, context.time.now()
        live = room.listed and room.phase == "playing" and replica.presence.has_players(room)
        if live and replica.is_leader and now >= self._look_again_at:
            known = await identities_of(context.store, (seat.player for seat in people_in(room.seats).values()))
            self._is_hidden, self._look_again_at = any(each.sanction for each in known.values()), now + HEARTBEAT
        live = live and not (self._is_hidden and replica.is_leader)
        if live and replica.is_leader:
            if (listing := _listing(replica)) != self._listing or now - self._stored_at >= HEARTBEAT:
                await store_listing(context.store, listing, until=now + PRESENCE_TTL)
                self._listing, self._stored_at = listing, now
        elif self._listing and not live:
            await remove_listing(context.store, room.code)
            self._listing = None


def _listing(replica: Replica) -> Listing:
    room = replica.room
    return Listing(
        room=room.code,
        mode=room.config.mode,
        rules=room.config.rules,
        rated=room.config.policy.rated,
        seats=[seat for seat in room.seats if seat],
        scores=list(room.table.tally.scores),
        spectators=replica.presence.spectators_everywhere(),
    )


def _people(listing: Listing) -> list[str]:
    return [seat.player for seat in people_in([*listing.seats]).values()]


def _named(listing: Listing, names: dict[str, str]) -> Listing:
    seats = [seat.model_copy(update={"name": names.get(seat.player, seat.name)}) for seat in listing.seats]
    return listing.model_copy(update={"seats": seats})


def _appeal(listing: Listing) -> int:
    """Races between people, then those with bots, then solo; within each, the strongest and the most watched."""
    people = sum(not seat.bot for seat in listing.seats)
    kind = (people > 1) + MODES[listing.mode].has_rivals
    strength = max(0, sum(seat.rating or 0 for seat in listing.seats))
    return (kind << 40) + (strength << 20) + listing.spectators
