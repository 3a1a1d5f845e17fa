"""All that the rest of the server asks of clubs."""

import asyncio
from contextlib import suppress

from solitaire_protocol.clubs import ClubSummary, ClubTournament
from solitaire_protocol.commands import ChangeClub
from solitaire_server.clubs import saved_rules, view
from solitaire_server.clubs.activity import put_note, read_activity, read_note
from solitaire_server.clubs.channels import Channels
from solitaire_server.clubs.club import StoredClub, club_name, is_alone_in
from solitaire_server.clubs.expiry import ClubExpiry
from solitaire_server.clubs.founding import Founding
from solitaire_server.clubs.memberships import Memberships
from solitaire_server.clubs.open_games import note_for
from solitaire_server.clubs.results import count_game
from solitaire_server.clubs.storage import Change, ClubStorage, NoSuchClub
from solitaire_server.clubs.tournaments import note_tournament
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.formats import Unreadable
from solitaire_server.players.name_rules import check_title
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.registry import RoomRegistry
from solitaire_server.text import text

USED_WITHIN = 86_400_000
"""A visit is written down only if the last use is older than this."""


class ClubService:
    def __init__(self, registry: RoomRegistry, storage: ClubStorage, channels: Channels) -> None:
        self._context = context = registry.context
        self._store = context.store
        self.storage = storage
        self.channels = channels
        self.memberships = Memberships(context.store, context.time)
        self.expiry = ClubExpiry(context.store, context.time, storage)
        self.founding = Founding(registry, storage, self.memberships, self.expiry)

    # What members do.

    async def join(self, player: str, code: str, club: StoredClub) -> None:
        """For a member, it only notes the visit."""
        now = self._context.time.now()

        async def admit(latest: StoredClub) -> None:
            if not latest.lets_in(player, code):
                raise NoSuchClub
            if player not in club.members:  # A visit must not undo a removal that came meanwhile.
                latest.admit(player)
            latest.used_at = now

        club.check_space_for(player)
        await self.memberships.add(player, club.id)
        if player not in club.members or now > club.used_at + USED_WITHIN:
            await self._change(club.id, admit)

    async def leave(self, player: str, club: StoredClub) -> None:
        async def release(latest: StoredClub) -> None:
            latest.release(player)

        await self._change(club.id, release)
        await self.memberships.remove(player, club.id)
        await self.expiry.review_now(club.id)

    async def change(self, player: str, club: StoredClub, command: ChangeClub) -> None:
        self._apply(player, command, club.model_copy(deep=True))  # What will be refused must not take a code.
        code = await self.storage.add_link(club.id) if command.new_link else None

        async def change(latest: StoredClub) -> None:
            self._apply(player, command, latest)
            if code:
                latest.move_to(code)

        await self._change(club.id, change)
        if command.remove:
            await self.memberships.remove(command.remove, club.id)
        if code and (changed := await self.storage.get(club.id)):
            for dropped in [old for old in club.old_codes if old not in changed.old_codes]:
                await self.storage.remove_link(club.id, dropped)

    async def summaries(self, player: str) -> list[ClubSummary]:
        async def summary(club: StoredClub) -> ClubSummary:
            activity = await read_activity(self._store, club.id, self._context.time.now())
            return view.summary(club, await view.Roster.of(self._store, club), activity)

        return await asyncio.gather(*map(summary, await self.memberships.clubs_of(player)))

    # What follows from games and from players.

    async def record(self, room: Room) -> bool:
        """The feed's consumer."""
        if not room.club_id:
            return False
        try:
            counted = await self._change(room.club_id, lambda club: count_game(self._store, club, room))
        except (NoSuchClub, Unreadable):
            return False
        listed = await read_note(self._store, room.club_id, room.code)
        if is_stale := bool(listed and listed.game and listed.game.phase != "finished"):  # Its node has died.
            await put_note(self._store, room.club_id, room.code, note_for(room, self._context, is_attended=False))
            await self.channels.announce(room.club_id)
        return counted or is_stale

    async def note_tournament(self, club_id: str, tournament: ClubTournament) -> bool:
        async def note(club: StoredClub) -> None:
            note_tournament(club, tournament)

        try:
            return await self._change(club_id, note)
        except (NoSuchClub, Unreadable):
            return False

    async def has_member(self, player: str) -> bool:
        return bool(await self.memberships.clubs_of(player))

    async def is_own_code(self, player: str, code: str) -> bool:
        return any(code in (club.code, *club.old_codes) for club in await self.memberships.clubs_of(player))

    async def show_new_name(self, player: str) -> None:
        await asyncio.gather(*map(self.channels.announce, (await self.memberships.noted(player)).since))

    async def forget(self, player: str) -> None:
        noted = await self.memberships.noted(player)
        for club_id in [*noted.since, *noted.former]:
            await self.erase(club_id, player)
        await self.memberships.clear(player)

    async def erase(self, club_id: str, player: str) -> None:
        async def erase(club: StoredClub) -> None:
            club.erase(player)

        with suppress(NoSuchClub, Unreadable):
            for game in (await read_activity(self._store, club_id, self._context.time.now())).games:
                if is_alone_in(game.seats, player):
                    await put_note(self._store, club_id, game.room, None)
            await self._change(club_id, erase)
            await self.expiry.review_now(club_id)

    async def _change(self, club_id: str, change: Change) -> bool:
        if has_changed := await self.storage.change(club_id, change):
            await self.channels.announce(club_id)
        return has_changed

    def _apply(self, player: str, command: ChangeClub, club: StoredClub) -> None:
        club.check_member(player)
        if command.name is not None or command.founder or command.remove or command.new_link:
            club.check_founder(player)
        if command.saved:
            club.saved = saved_rules.checked(command.saved, self._context.rng)
        if command.adjusts is not None:
            club.adjusts = command.adjusts
        if command.name is not None:
            club.name = club_name(command.name)
            check_title(self._store, club.name)
        if command.remove == player:
            raise IllegalMove(text("refusal-remove-self"))
        if command.remove:
            club.check_has(command.remove)
            club.release(command.remove)
        if command.founder:
            club.check_has(command.founder)
            club.founder = command.founder
