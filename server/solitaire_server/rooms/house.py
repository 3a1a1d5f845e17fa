"""What all the rooms of a node share."""

import asyncio
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Protocol

from solitaire_protocol.codes import ALPHABET, LENGTH
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms.entry import Entry
from solitaire_server.rooms.room import Room
from solitaire_server.store import NO_LOG, Line, Store
from solitaire_server.timekeeper import Timekeeper


class Scorer(Protocol):
    """Whoever counts results. Either call may come more than once, from any node."""

    async def expect(self, player: str, room: str) -> None:
        """A player is about to sit down. This is what finds their result if its node dies before `count`."""

    async def count(self, room: Room) -> None: ...


@dataclass(frozen=True)
class House:
    store: Store
    time: Timekeeper
    scorer: Scorer
    countdown: int
    """In milliseconds."""
    keep_unfinished: int
    """How many seconds a log is kept after its last entry."""
    keep_finished: int
    chance: Random = field(default_factory=SystemRandom)

    def line(self, entry: Entry) -> Line:
        return Line(self.chance.randbytes(6).hex(), entry.write())

    async def begin_log(self, first: Entry) -> tuple[str, Line]:
        """Store a new room under a code that is free."""
        line = self.line(first)
        while True:
            code = "".join(self.chance.choices(ALPHABET, k=LENGTH))
            if await self.store.append(code, NO_LOG, line, self.keep_unfinished):
                return code, line


async def replay(code: str, lines: list[Line]) -> Room:
    if not lines:
        raise Refusal("no_such_room", f"There is no room {code}. Check the code; old games also expire.")
    room = Room(code, Entry.read(lines[0].text))
    for line in lines[1:]:
        room.apply(Entry.read(line.text))
        if room.seq % 100 == 0:
            await asyncio.sleep(0)  # A long log must not hold up other rooms.
    return room
