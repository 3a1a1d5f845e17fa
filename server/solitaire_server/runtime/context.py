"""What all the rooms of a node share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random, SystemRandom
from typing import Protocol

from solitaire_protocol.codes import ALPHABET, LENGTH, is_code
from solitaire_protocol.messages import Refusal
from solitaire_server.rooms.deadlines import CALL_OFF_AFTER
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.state import Room
from solitaire_server.store import NO_LOG, Change, Line, SetScore, Store
from solitaire_server.store.base import ChangeListener
from solitaire_server.text import text
from solitaire_server.time_source import TimeSource

DAY = 86_400
UNATTENDED = "unattended"
"""The job queue of rooms that must end in time. One that no node has put off is due, and some node opens it."""


class ResultSink(Protocol):
    """Whoever follows the players' games. Either call may come more than once, from any node."""

    async def expect(self, player: str, room: str) -> None:
        """A player is about to have a seat in a room."""

    async def count(self, room: Room) -> None:
        """The room has a result. If no node lives to say so, the feed still has it."""


@dataclass
class RoomContext:
    store: Store
    time: TimeSource
    results: ResultSink
    countdown: int
    """In milliseconds."""
    keep_unfinished: int
    """How many seconds a log is kept after its last entry."""
    keep_finished: int
    rng: Random = field(default_factory=SystemRandom)
    keep_tournaments: int = 365 * DAY
    is_draining: bool = field(default=False, init=False)
    """The node is sending its players away. That is not their leaving, so it lets no deadline pass."""
    _tags: Iterator[int] = field(init=False)
    """They need only differ, so they count up from a random start."""
    _change_listeners: list[ChangeListener] = field(default_factory=list, init=False)
    _signal_listeners: list[Callable[[str], None]] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._tags = count(self.rng.getrandbits(48))

    def on_change(self, listener: ChangeListener) -> None:
        """Every listener hears of every log, and ignores those that are not its own."""
        self._change_listeners.append(listener)
        self.store.listen(self._notify)

    def _notify(self, code: str | None, change: Change) -> None:
        for listener in self._change_listeners:
            listener(code, change)

    def on_signal(self, listener: Callable[[str], None]) -> None:
        """Every listener gets every signal, and ignores those that name nothing of its own."""
        self._signal_listeners.append(listener)
        self.store.on_signal(self._pass_on)

    def _pass_on(self, signal: str) -> None:
        for listener in self._signal_listeners:
            listener(signal)

    def keep_after_result(self, room: Room) -> int:
        """A tournament's games outlast it, though it ends hours after the first of them."""
        return self.keep_tournaments + DAY if room.config.tournament else self.keep_finished

    def line(self, entry: Entry) -> Line:
        return Line(self.new_tag(), entry.write())

    async def begin_log(self, first: Entry) -> tuple[str, Line]:
        """Store a new room."""
        line = self.line(first)
        return await self.take_code(line, self.keep_unfinished), line

    async def take_code(self, line: Line, keep: int) -> str:
        """Begin the log of a room, a club or a tournament under a code that is free."""
        while not await self.store.append(code := self.new_code(), NO_LOG, line, keep):
            pass
        return code

    async def begin_log_at(self, code: str, line: Line) -> bool:
        return await self.store.append(code, NO_LOG, line, self.keep_unfinished)

    async def begin_paired_log(self, code: str, line: Line) -> bool:
        """Store a room whose deadlines must pass even if neither player comes."""
        due = SetScore(UNATTENDED, code, self.time.now() + CALL_OFF_AFTER)
        return await self.store.append_and_score(code, NO_LOG, line, self.keep_unfinished, due)

    def new_tag(self) -> str:
        return f"{next(self._tags):x}"

    def new_code(self, rng: Random | None = None) -> str:
        return "".join((rng or self.rng).choices(ALPHABET, k=LENGTH))

    async def read_log(self, code: str) -> list[Line]:
        """By a code that somebody has typed."""
        if not is_code(code):
            raise Refusal("no_such_room", text("refusal-not-a-code", length=LENGTH))
        return await self.store.read(code)
