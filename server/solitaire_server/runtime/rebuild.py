"""A room from its stored log."""

import asyncio
import logging
from collections.abc import Callable

from solitaire_protocol.messages import Refusal
from solitaire_server.formats import Unreadable
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.code_space import NotARoom, holds_room
from solitaire_server.store import Line, Store
from solitaire_server.text import text

log = logging.getLogger(__name__)


async def rebuild_room(code: str, lines: list[Line], before_each: Callable[[Room, Entry], None] | None = None) -> Room:
    if not lines:
        raise Refusal("no_such_room", text("refusal-no-such-room", room=code))
    if not holds_room(lines):
        raise NotARoom(code, lines)
    try:
        room = Room(code, Entry.read(lines[0].text))
        for line in lines[1:]:
            entry = Entry.read(line.text)
            if before_each:
                before_each(room, entry)
            room.apply(entry)
            if room.seq % 100 == 0:
                await asyncio.sleep(0)  # A long log must not hold up other rooms.
    except (Unreadable, LookupError):  # Such as a pile or a seat that the room does not have.
        log.warning("The log of room %s is damaged, or from a newer server.", code)
        raise Unreadable from None
    return room


async def load_room(store: Store, code: str) -> Room | None:
    """None if it has expired."""
    lines = await store.read(code)
    return await rebuild_room(code, lines) if holds_room(lines) else None
