"""All that a player has done with a daily deal's number, in any room and on any node.

A room is noted before the first command that could show the player anything, and its log then says whether one did.
So a command that fails spends nothing, and of two that come at once, neither can miss the other.
"""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf

from pydantic import Field

from solitaire_server.formats import Unreadable
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.store import SetRecord, Store
from solitaire_server.store.records import Record, pages

MOST_ROOMS = 8


def notes(player: str) -> str:
    """From the number of a daily deal to the player's `Notes` on it."""
    return f"daily-notes:{player}"


class Notes(Record):
    rooms: dict[str, int] = Field(default_factory=dict)
    """When each of the latest rooms was noted, the oldest first."""
    played_at: int | None = None
    """When the first room that has been dropped from them was. It counts as played."""
    helped: tuple[int, int] | None = None
    """The first and the last time of help that no log shows."""


@dataclass
class Trace:
    """When cards were moved in a room, and when it gave help."""

    room: Room | None = None
    """None if there is no log to read."""
    moves: list[int] = field(default_factory=list)
    help: list[int] = field(default_factory=list)

    def add(self, _: Room, entry: Entry) -> None:
        if entry.transfers:  # In a race, anyone's: every seat has the same cards.
            self.moves.append(entry.at)
        elif entry.assisted:
            self.help.append(entry.at)


@dataclass
class Elsewhere:
    """What a player had done with a game's deal outside it."""

    traces: list[Trace]
    """Only those in which something happened."""

    @property
    def has_played(self) -> bool:
        return any(trace.moves for trace in self.traces)

    @property
    def has_had_help(self) -> bool:
        return any(trace.help for trace in self.traces)

    def has_played_since(self, instant: int) -> bool:
        return any(at >= instant for trace in self.traces for at in trace.moves)


async def has_notes(store: Store, player: str, deal: int) -> bool:
    return await store.get(notes(player), str(deal)) is not None


async def note_room(store: Store, player: str, deal: int, code: str, now: int) -> None:
    def add(noted: Notes) -> None:
        noted.rooms.setdefault(code, now)
        if len(noted.rooms) > MOST_ROOMS:
            dropped_at = noted.rooms.pop(next(iter(noted.rooms)))
            noted.played_at = noted.played_at or dropped_at

    await _change(store, player, deal, add)


async def note_help(store: Store, player: str, deal: int, now: int) -> None:
    def add(noted: Notes) -> None:
        noted.helped = (noted.helped[0] if noted.helped else now, now)

    await _change(store, player, deal, add)


async def look_elsewhere(store: Store, player: str, room: Room, until: int | None = None) -> Elsewhere | None:
    """None if the notes are damaged."""
    key, end = str(room.config.deal), until or inf
    stored = await store.get(notes(player), key)
    if not (noted := Notes() if stored is None else Notes.read_or_skip(store, notes(player), key, stored)):
        return None
    others = [_trace(store, code, at) for code, at in noted.rooms.items() if code != room.code and at <= end]
    traces = await asyncio.gather(*others)
    if noted.played_at:
        traces.append(Trace(moves=[noted.played_at]))
    if noted.helped:
        traces.append(Trace(help=list(noted.helped)))
    for trace in traces:
        trace.moves, trace.help = [at for at in trace.moves if at <= end], [at for at in trace.help if at <= end]
    return Elsewhere([trace for trace in traces if trace.moves or trace.help])


async def drop_notes(store: Store, player: str, but: Collection[int]) -> None:
    kept = set(map(str, but))
    async for page in pages(store, notes(player)):
        if dropped := [SetRecord(notes(player), deal, None) for deal in page if deal not in kept]:
            await store.write(*dropped)


async def _trace(store: Store, code: str, noted_at: int) -> Trace:
    """A room whose log is gone or damaged counts as played, or deleting it would give the attempt back."""
    if lines := await store.read(code):
        with suppress(Unreadable):
            trace = Trace()
            trace.room = await rebuild_room(code, lines, before_each=trace.add)
            return trace
    return Trace(moves=[noted_at])


async def _change(store: Store, player: str, deal: int, change: Callable[[Notes], None]) -> None:
    """Notes that are damaged are left as they are."""
    while True:
        old = await store.get(notes(player), str(deal))
        if not (noted := Notes() if old is None else Notes.read_or_skip(store, notes(player), str(deal), old)):
            return
        change(noted)
        if (new := noted.write()) == old or await store.swap(notes(player), str(deal), old, new):
            return
