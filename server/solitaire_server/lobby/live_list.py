"""The list of games to watch. A listing expires unless it is renewed, so a dead node's rooms drop off."""

import asyncio

from solitaire_protocol.lobby import Listing
from solitaire_server.lobby.ttl_cache import TtlCache
from solitaire_server.rooms.modes import MODES
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.replica import Replica
from solitaire_server.runtime.runner import HEARTBEAT, PRESENCE_TTL
from solitaire_server.store import Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import TimeSource

COLLECTION = "listed"


class StoredListing(Record):
    listing: Listing
    until: int


class LiveList:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time
        self.rooms = TtlCache(self._read, time, milliseconds=1_000)
        """The best first."""

    async def _read(self) -> list[Listing]:
        texts, now = await self._store.records(COLLECTION), self._time.now()
        listings = {code: StoredListing.read(text) for code, text in texts.items()}
        await asyncio.gather(
            *(
                self._store.swap(COLLECTION, code, texts[code], None)
                for code, stored in listings.items()
                if stored.until <= now
            )
        )
        return sorted((stored.listing for stored in listings.values() if stored.until > now), key=_appeal, reverse=True)


class KeepListed(RoomHook):
    _stored: StoredListing | None = None

    async def on_update(self) -> None:
        replica, context = self.replica, self.replica.context
        room, now = replica.room, context.time.now()
        live = room.listed and room.phase == "playing" and replica.presence.has_players(room)
        if live and replica.is_leader:
            stored = StoredListing(listing=_listing(replica), until=now + PRESENCE_TTL)
            old = self._stored
            if old is None or old.listing != stored.listing or stored.until - old.until >= HEARTBEAT:
                await put(context.store, COLLECTION, room.code, stored)
                self._stored = stored
        elif self._stored and not live:
            await put(context.store, COLLECTION, room.code, None)
            self._stored = None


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


def _appeal(listing: Listing) -> tuple[object, ...]:
    """Races between people, then those with bots, then solo; within each, the strongest and the most watched."""
    people = sum(not seat.bot for seat in listing.seats)
    strength = sum(seat.rating or 0 for seat in listing.seats)
    return people > 1, MODES[listing.mode].has_rivals, strength, listing.spectators, listing.room
