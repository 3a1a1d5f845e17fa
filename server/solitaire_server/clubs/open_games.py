"""Keeps a club's list of open games in step with their rooms."""

from solitaire_protocol.clubs import ClubGame
from solitaire_server.clubs.activity import Note, put_note, read_note
from solitaire_server.clubs.channels import NOTE_LIFE, Channels
from solitaire_server.clubs.results import person_at
from solitaire_server.clubs.storage import ClubStorage
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.house_rules.match import LISTED_FOR, in_brief, is_under_way
from solitaire_server.rooms.rematch import asking_for_rematch
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.context import RoomContext
from solitaire_server.runtime.hooks import RoomHook
from solitaire_server.runtime.replica import Replica

LEFT_RACE_LIFE = 86_400_000
"""How long a single game with a clock is listed after its players have gone."""


class TellClub(RoomHook):
    """Every node that has the room compares it with what is stored, so a late or lost write is soon put right."""

    def __init__(self, storage: ClubStorage, channels: Channels, replica: Replica) -> None:
        super().__init__(replica)
        self._storage = storage
        self._channels = channels

    async def on_update(self) -> None:
        replica, context = self.replica, self.replica.context
        if not (club_id := replica.room.club_id):
            return
        old = await read_note(context.store, club_id, replica.room.code)
        room, now = replica.room, context.time.now()
        is_attended = any(replica.presence.away_since[seat] is None for seat in people_in(room.seats))
        new = note_for(room, context, is_attended=is_attended)
        if new and not old and not await self._storage.terms_for(room):
            return
        has_changed = (old and old.game) != (new and new.game)
        if has_changed or (old and new and old.until - now < (new.until - now) // 2):
            await put_note(context.store, club_id, room.code, new)
        if has_changed:
            await self._channels.announce(club_id)


def note_for(room: Room, context: RoomContext, *, is_attended: bool) -> Note | None:
    """None for a room that the club does not list."""
    rules, is_in_a_match = room.config.rules, is_under_way(room)
    asking = list(asking_for_rematch(room))
    if room.result and (room.next_room or not (is_in_a_match or asking)):
        return None
    has_begun = room.phase != "waiting"
    kept = 1000 * (context.keep_finished if room.result else context.keep_unfinished)
    if rules.no_clock and (has_begun or any(seat.ready for seat in people_in(room.seats).values())):
        until = room.changed_at + min(kept, 1000 * context.keep_unfinished)
    elif (has_begun and not room.result) or is_in_a_match:
        until = room.changed_at + min(kept, LISTED_FOR if is_in_a_match else LEFT_RACE_LIFE)
    elif is_attended:
        until = context.time.now() + NOTE_LIFE
    else:
        return None
    game = ClubGame(
        room=room.code,
        opened_at=room.opened_at,
        mode=room.config.mode,
        rules=rules,
        phase=room.phase,
        seats=[seat and person_at(seat) for seat in room.seats],
        turn=room.turn if rules.no_clock and not room.result else None,
        match=in_brief(room),
        asking=asking,
        removed=room.removed if room.phase == "waiting" else [],
    )
    return Note(until=until, game=game) if until > context.time.now() else None
