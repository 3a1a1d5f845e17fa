"""A room from its stored log."""

import asyncio
from collections.abc import Callable

from solitaire_protocol.messages import Refusal
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.store import Line
from solitaire_server.text import text


async def rebuild_room(code: str, lines: list[Line], before_each: Callable[[Room, Entry], None] | None = None) -> Room:
    if not lines:
        raise Refusal("no_such_room", text("refusal-no-such-room", room=code))
    room = Room(code, Entry.read(lines[0].text))
    for line in lines[1:]:
        entry = Entry.read(line.text)
        if before_each:
            before_each(room, entry)
        room.apply(entry)
        if room.seq % 100 == 0:
            await asyncio.sleep(0)  # A long log must not hold up other rooms.
    return room
