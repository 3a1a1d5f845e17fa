"""Finding a club by its code, and changing its record."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from weakref import WeakValueDictionary

from solitaire_protocol.codes import LENGTH, is_code
from solitaire_protocol.messages import Refusal
from solitaire_server.clubs import keys
from solitaire_server.clubs.club import StoredClub
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.config import ClubTerms
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.code_space import ClubLink
from solitaire_server.runtime.context import RoomContext
from solitaire_server.store import Head, Line, SetRecord, Write
from solitaire_server.text import text

LINK_LIFE = 100 * 365 * 86_400
"""Seconds. A link does not expire, and is removed with its club."""

Change = Callable[[StoredClub], Awaitable[Sequence[Write] | None]]
"""Changes a club in place, and gives any further writes that go with that."""


class NoSuchClub(Refusal):
    def __init__(self) -> None:
        super().__init__("no_such_room", text("refusal-no-such-club"))


class ClubStorage:
    def __init__(self, context: RoomContext) -> None:
        self._context = context
        self._store = context.store
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def get(self, club_id: str) -> StoredClub | None:
        """Even one that has ended."""
        stored = await self._store.get(keys.profile(club_id), keys.CLUB)
        return None if stored is None else self._read(club_id, stored)

    async def terms_for(self, room: Room) -> ClubTerms | None:
        """None unless the room's club still has a member at its table."""
        club = room.club_id and await StoredClub.get(self._store, keys.profile(room.club_id), keys.CLUB)
        return club.terms(with_head_starts=False) if club and club.seated_at(room) else None

    async def find(self, player: str, code: str) -> StoredClub:
        if not is_code(code):
            raise Refusal("no_such_room", text("refusal-not-a-club-code", length=LENGTH))
        link = ClubLink.of(await self._store.read(code))
        if link and (club := await self.get(link.club)) and club.lets_in(player, code):
            return club
        raise NoSuchClub

    async def add(self, club: StoredClub, also: Sequence[Write]) -> bool:
        """False if its id is taken."""
        return await self._store.write(SetRecord(keys.profile(club.id), keys.CLUB, club.write(), old=None), *also)

    async def change(self, club_id: str, change: Change) -> bool:
        """Whether it wrote anything. A node makes its changes in turn, so that a crowd does not retry in a crowd."""
        async with self._locks.setdefault(club_id, asyncio.Lock()):
            while True:
                old = await self._store.get(keys.profile(club_id), keys.CLUB)
                if old is None or not (club := self._read(club_id, old)).members:
                    raise NoSuchClub
                also = await change(club) or ()
                if (new := club.write()) == old:
                    return False
                if await self._store.write(SetRecord(keys.profile(club_id), keys.CLUB, new, old), *also):
                    return True

    async def add_link(self, club_id: str) -> str:
        line = Line(self._context.new_tag(), ClubLink(club=club_id).write())
        return await self._context.take_code(line, LINK_LIFE)

    async def remove_link(self, club_id: str, code: str) -> None:
        if ClubLink.of(lines := await self._store.read(code)) == ClubLink(club=club_id):
            await self._store.rewrite(code, Head(1, lines[0].tag), [])

    async def remove(self, club: StoredClub) -> None:
        """Its record goes last, so that a second run finds what the first one left."""
        for code in (club.code, *club.old_codes):
            await self.remove_link(club.id, code)
        for collection in (keys.rivalries, keys.counted, keys.activity, keys.profile):
            await self._store.clear(collection(club.id))

    def _read(self, club_id: str, stored: str) -> StoredClub:
        if club := StoredClub.read_or_skip(self._store, keys.profile(club_id), keys.CLUB, stored):
            return club
        raise Unreadable
