"""The list of games to watch. A room's host renews its entry, so the entry of a dead node's room runs out."""

import asyncio

from solitaire_protocol.lobby import Listing
from solitaire_server.lobby.ttl_cache import Recent
from solitaire_server.runtime.hooks import Duty
from solitaire_server.runtime.replica import Replica
from solitaire_server.runtime.runner import HEARTBEAT, NOTE_LIFE
from solitaire_server.store import Store
from solitaire_server.store.records import Record, put
from solitaire_server.time_source import Timekeeper

SHELF = "listed"


class Posted(Record):
    listing: Listing
    until: int


class WatchList:
    def __init__(self, store: Store, time: Timekeeper) -> None:
        self._store = store
        self._time = time
        self.rooms = Recent(self._read, time, milliseconds=1_000)
        """The best first."""

    async def _read(self) -> list[Listing]:
        texts, now = await self._store.records(SHELF), self._time.now()
        posts = {code: Posted.read(text) for code, text in texts.items()}
        await asyncio.gather(
            *(self._store.swap(SHELF, code, texts[code], None) for code, post in posts.items() if post.until <= now)
        )
        return sorted((post.listing for post in posts.values() if post.until > now), key=_appeal, reverse=True)


class KeepListed(Duty):
    _posted: Posted | None = None

    async def attend(self) -> None:
        replica, house = self.replica, self.replica.house
        room, now = replica.room, house.time.now()
        live = room.listed and room.phase == "playing" and replica.attendance.has_players(room)
        if live and replica.is_host:
            post = Posted(listing=_listing(replica), until=now + NOTE_LIFE)
            old = self._posted
            if old is None or old.listing != post.listing or post.until - old.until >= HEARTBEAT:
                await put(house.store, SHELF, room.code, post)
                self._posted = post
        elif self._posted and not live:
            await put(house.store, SHELF, room.code, None)
            self._posted = None


def _listing(replica: Replica) -> Listing:
    room = replica.room
    return Listing(
        room=room.code,
        mode=room.terms.mode,
        rules=room.terms.rules,
        rated=bool(room.terms.skills),
        seats=[seat for seat in room.seats if seat],
        scores=list(room.table.tally.scores),
        spectators=replica.attendance.spectators_everywhere(),
    )


def _appeal(listing: Listing) -> tuple[object, ...]:
    """Races between people, then those with bots, then solo; within each, the strongest and the most watched."""
    people = sum(not seat.bot for seat in listing.seats)
    strength = sum(seat.rating or 0 for seat in listing.seats)
    return people > 1, listing.mode != "solo", strength, listing.spectators, listing.room
