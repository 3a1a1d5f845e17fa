"""Which clubs a player is in. The clubs' own records are the truth, and this is the way to them."""

import asyncio
from collections.abc import Callable

from pydantic import Field

from solitaire_protocol.messages import Refusal
from solitaire_server.clubs import keys
from solitaire_server.clubs.club import StoredClub
from solitaire_server.players.keys import profile
from solitaire_server.store import Store
from solitaire_server.store.records import Record
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

KEY = "clubs"
MOST_CLUBS = 20
MOST_FORMER = 100
JOIN_WITHIN = 60_000
"""A club is noted here before it admits the player, so for this long it may not have them yet."""


class OwnClubs(Record):
    since: dict[str, int] = Field(default_factory=dict)
    former: list[str] = Field(default_factory=list)
    """They keep the player's standing, so a deletion has to find them."""


class Memberships:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time

    async def noted(self, player: str) -> OwnClubs:
        return await OwnClubs.get(self._store, profile(player), KEY) or OwnClubs()

    async def clubs_of(self, player: str) -> list[StoredClub]:
        """The last used first."""
        noted = (await self.noted(player)).since
        found = await asyncio.gather(*(self._store.get(keys.profile(club_id), keys.CLUB) for club_id in noted))
        clubs = []
        for (club_id, since), stored in zip(noted.items(), found, strict=True):
            club = StoredClub.read_or_skip(self._store, keys.profile(club_id), keys.CLUB, stored)
            if club and player in club.members:
                clubs.append(club)
            elif (club or not stored) and since + JOIN_WITHIN < self._time.now():
                await self.remove(player, club_id)
        return sorted(clubs, key=lambda club: -club.used_at)

    async def add(self, player: str, club_id: str) -> None:
        def note(own: OwnClubs) -> None:
            if club_id not in own.since and len(own.since) >= MOST_CLUBS:
                raise Refusal("room_full", text("refusal-too-many-clubs", most=MOST_CLUBS))
            own.since.setdefault(club_id, self._time.now())

        try:
            await self._change(player, note)
        except Refusal:
            await self.clubs_of(player)  # One of them may have ended.
            await self._change(player, note)

    async def remove(self, player: str, club_id: str) -> None:
        def strike(own: OwnClubs) -> None:
            if own.since.pop(club_id, None) and club_id not in own.former:
                own.former = [*own.former, club_id][-MOST_FORMER:]

        await self._change(player, strike)

    async def clear(self, player: str) -> None:
        if stored := await self._store.get(profile(player), KEY):
            await self._store.swap(profile(player), KEY, stored, None)

    async def _change(self, player: str, change: Callable[[OwnClubs], None]) -> None:
        await OwnClubs.change(self._store, profile(player), KEY, change)
