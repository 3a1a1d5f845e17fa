"""Making a club, for one player or of the people at a finished game."""

from contextlib import suppress
from hashlib import sha256

from solitaire_protocol.commands import SavedRules
from solitaire_protocol.messages import Refusal
from solitaire_server.clubs import saved_rules
from solitaire_server.clubs.club import StoredClub
from solitaire_server.clubs.expiry import ClubExpiry
from solitaire_server.clubs.memberships import Memberships
from solitaire_server.clubs.results import count_game
from solitaire_server.clubs.storage import ClubStorage, NoSuchClub
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.text import text


class Founding:
    def __init__(
        self, registry: RoomRegistry, storage: ClubStorage, memberships: Memberships, expiry: ClubExpiry
    ) -> None:
        self._registry = registry
        self._context = registry.context
        self._storage = storage
        self._memberships = memberships
        self._expiry = expiry

    async def for_player(self, player: str, name: str) -> StoredClub:
        return await self._add(f"c_{self._context.rng.randbytes(8).hex()}", player, name, room=None)

    async def of_game(self, player: str, name: str, code: str) -> StoredClub:
        """The club's id follows from the room, so however many press, and however often, there is one club."""
        replica = await self._registry.find(code)
        await replica.catch_up()
        room = replica.room
        if room.seat_of(player) is None:
            raise Refusal("not_seated", text("refusal-club-of-others-game"))
        if not room.result:
            raise Refusal("not_playing", text("refusal-club-too-soon"))
        club = await self._storage.get(room.club_id) if room.club_id else None
        if club and player in club.members:
            return club
        ended = None if club and club.members else room.club_id
        club_id = f"c_{sha256(f'{code} {room.opened_at}'.encode()).hexdigest()[:16]}"
        club = await self._storage.get(club_id)
        if club and not club.members:
            await self._storage.remove(club)
        if not (club and club.members):
            club = await self._add(club_id, player, name, room)
        if player not in club.members:
            raise Refusal("not_seated", text("refusal-club-made-without-you"))

        def tell_the_table(now: int) -> Entry | None:
            is_news = replica.room.result and replica.room.club_id in (None, ended) and not room.is_solo
            return Entry(at=now, action="publish", club_id=club_id) if is_news else None

        await replica.log(tell_the_table)
        return club

    async def _add(self, club_id: str, founder: str, name: str, room: Room | None) -> StoredClub:
        """Or the club that somebody else has just added under this id. All that leads to it is stored before it."""
        await self._memberships.add(founder, club_id)
        if room and not room.is_solo:
            saved = saved_rules.of_room(room.config, len(room.seats))
        else:
            saved = saved_rules.checked(SavedRules(), self._context.rng)
        code, now = await self._storage.add_link(club_id), self._context.time.now()
        club = StoredClub(id=club_id, code=code, name=name, founder=founder, saved=saved, used_at=now)
        club.admit(founder)
        for seat in people_in(room.seats if room else []).values():
            with suppress(Refusal):  # One who is in too many clubs can join by the link when they have left one.
                await self._memberships.add(seat.player, club_id)
                club.admit(seat.player)
        await self._expiry.schedule(club)
        if await self._storage.add(club, await count_game(self._context.store, club, room) if room else []):
            return club
        await self._storage.remove_link(club_id, club.code)
        if other := await self._storage.get(club_id):
            return other
        raise NoSuchClub
