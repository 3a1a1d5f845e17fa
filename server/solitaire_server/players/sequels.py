"""The way back to a match between its rounds, and to a rematch that was offered while the player was away."""

from solitaire_protocol.records import Sequel
from solitaire_server.formats import Unreadable
from solitaire_server.players import keys
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.house_rules.match import LISTED_FOR, in_brief, is_under_way
from solitaire_server.rooms.rematch import asking_for_rematch
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.store import SetRecord, Store
from solitaire_server.time_source import TimeSource

MOST_SEQUELS = 8


class Sequels:
    def __init__(self, store: Store, time: TimeSource) -> None:
        self._store = store
        self._time = time

    async def record(self, room: Room) -> bool:
        """The feed's consumer. A round takes the place of the one before it."""
        if not (room.config.match or room.config.rules.no_clock) or room.next_room:
            return False
        earlier = room.config.match.rounds[-1:] if room.config.match else []
        wrote = False
        for seat in people_in(room.seats).values():
            collection = keys.sequels(seat.player)
            mark = SetRecord(collection, room.code, str(room.finished_at), old=None)
            wrote |= await self._store.write(mark, *(SetRecord(collection, each.room, None) for each in earlier))
        return wrote

    async def of(self, player: str) -> list[Sequel]:
        """It drops those that have led on, or are too old."""
        marks = await self._store.records(keys.sequels(player))
        ended = {code: int(mark) if mark.isdecimal() else 0 for code, mark in marks.items()}
        rooms: list[Room] = []
        for code in sorted(ended, key=lambda code: -ended[code]):
            is_recent = len(rooms) < MOST_SEQUELS and self._time.now() < ended[code] + LISTED_FOR
            if is_recent and (room := await self._load(code)) and _may_go_on(room, player):
                rooms.append(room)
            else:
                await self._store.write(SetRecord(keys.sequels(player), code, None))
        return [sequel for room in rooms if (sequel := _sequel(room, player))]

    async def _load(self, code: str) -> Room | None:
        try:
            return await load_room(self._store, code)
        except Unreadable:
            return None


def _may_go_on(room: Room, player: str) -> bool:
    is_open = room.result and not room.next_room and room.seat_of(player) is not None
    return bool(is_open and (is_under_way(room) or room.config.rules.no_clock))


def _sequel(room: Room, player: str) -> Sequel | None:
    asking = asking_for_rematch(room)
    names = [] if room.seat_of(player) in asking else [seat.name for seat in asking.values()]
    if not (names or is_under_way(room)):
        return None
    return Sequel(room=room.code, mode=room.config.mode, rules=room.config.rules, match=in_brief(room), asking=names)
