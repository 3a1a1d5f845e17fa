"""What the server asks of a store. A store keeps text and knows nothing of cards."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Literal, NamedTuple

from msgspec import Struct


class CannotOpen(Exception):
    """The store cannot be used. The message is one line that names the cause, and holds no password."""


class Unavailable(Exception):
    """The store did not answer. A write that fails this way may or may not have happened."""


class Line(NamedTuple):
    """One entry of a room's log."""

    tag: str
    """Random, and without spaces. It tells this entry from another at the same place in another history."""
    text: str


class Head(Struct, frozen=True, gc=False):
    """Where a log ends."""

    length: int
    tag: str


NO_LOG = Head(0, "")


def head_of(lines: Sequence[Line]) -> Head:
    return Head(len(lines), lines[-1].tag) if lines else NO_LOG


class Heartbeat(NamedTuple):
    """What a node learns when it checks in to a room."""

    head: Head
    presences: dict[str, str]
    """The unexpired presence of each node in the room, its own included."""


Change = Literal["log", "presence"]
ChangeListener = Callable[[str | None, Change], None]
"""Called with a room in which another node changed something, or with None if notifications may have been missed."""


class Anything(Enum):
    ANY = "any"


ANY = Anything.ANY
"""As a write's `old`: whatever is there."""


class SetRecord(NamedTuple):
    """None stands for no record."""

    collection: str
    key: str
    new: str | None
    old: str | Anything | None = ANY


class SetScore(NamedTuple):
    """None stands for no member. A score lies within 2**53 of zero."""

    ranked_set: str
    member: str
    new: int | None
    old: int | Anything | None = ANY


Write = SetRecord | SetScore


class Scored(NamedTuple):
    member: str
    score: int


def is_spread(name: str) -> bool:
    """Whether each key or member is a partition of its own, as in a job queue."""
    return not name.partition(":")[2]


def check_writes(writes: Sequence[Write]) -> None:
    """What follows the first colon of a name is its partition. A store may keep different ones on different hosts."""
    if len({(name.partition(":")[2], key if is_spread(name) else None) for name, key, *_ in writes}) > 1:
        raise ValueError(f"One write cannot span partitions: {sorted({name for name, *_ in writes})}.")
    for write in writes:
        if isinstance(write, SetScore) and abs(write.new or 0) > 2**53:  # Redis would round it.
            raise ValueError(f"A score of {write.ranked_set} is out of range: {write.new}.")


class Store(ABC):
    """One node's connection to the logs of rooms, who is present in them, collections of records, and ranked sets.

    Any call may raise `Unavailable`, within a few seconds. The store reconnects by itself.

    The methods that are not abstract are built here from those that are, so that a store that has only those still
    works. Built so, they are slow and not atomic, and both of our stores replace them.
    """

    node: str
    """This node's random name."""
    is_shared = False
    """Whether other nodes may use it too, and still reach it when this one cannot."""
    _own_append: object = None

    @abstractmethod
    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        """Add a line durably if the log still ends at `head`, and notify the other nodes that are checked in.

        The log then expires `keep` seconds after this call, unless another line follows.
        """

    def start_append(self, room: str, head: Head, line: Line, keep: int) -> asyncio.Future[bool]:
        """`append` as a future, but it may decline a packed log. If `append` has been replaced, that one is used."""
        if getattr(self.append, "__func__", self.append) is self._own_append:
            return self._submit_append(room, head, line, keep)
        return asyncio.ensure_future(self.append(room, head, line, keep))

    def _submit_append(self, room: str, head: Head, line: Line, keep: int) -> asyncio.Future[bool]:
        """What `_own_append` does, without a task."""
        raise NotImplementedError

    async def append_and_score(self, room: str, head: Head, line: Line, keep: int, score: SetScore) -> bool:
        """Like `append`, with a job that is due at the instant `score.new`, whatever its `old`.

        The line is never added without the job. A store that cannot do both in one step may add the job alone.
        """
        await self.write(score._replace(old=ANY))
        return await self.append(room, head, line, keep)

    async def rewrite(self, room: str, head: Head, lines: Sequence[Line]) -> bool:
        """Replace a log that still ends at `head`, and notify. It expires as it would have; with no lines, at once."""
        if not await self.append(room, head, Line("gone", ""), keep=0):
            return False
        head = NO_LOG
        for line in lines:
            await self.append(room, head, line, keep=30 * 86_400)
            head = Head(head.length + 1, line.tag)
        return True

    async def restore(self, room: str, head: Head, lines: Sequence[Line], keep: int, *, pack: bool = False) -> bool:
        """Store a whole log, packed or not, if what there is of it still ends at `head`."""
        for line in lines[head.length :]:
            if not await self.append(room, head, line, keep):
                return False
            head = Head(head.length + 1, line.tag)
        return True

    async def pack(self, room: str) -> None:  # noqa: B027
        """Make a log small, in one step. No other call can tell, but reads and the next append are slower."""

    @abstractmethod
    async def read(self, room: str, start: int = 0) -> list[Line]:
        """The log from index `start` on; empty if there is no such room, or it has expired."""

    @abstractmethod
    async def check_in(self, room: str, presence: str, now: int, until: int) -> Heartbeat:
        """Store this node's presence in a room until the instant `until`, and notify the others if it has changed.

        Instants are the caller's, in milliseconds. Any presence that expired by `now` is dropped.
        """

    @abstractmethod
    async def check_out(self, room: str) -> None:
        """Remove this node's presence, and notify the others."""

    @abstractmethod
    def listen(self, listener: ChangeListener) -> None:
        """Set the listener. Notifications may come late, twice or never."""

    async def signal(self, node: str, text: str) -> None:  # noqa: B027
        """Send a short text to another node's `on_signal`. Like a notification, it may come late, twice or never."""

    def on_signal(self, listener: Callable[[str], None]) -> None:  # noqa: B027
        """Set the listener for signals."""

    async def now(self) -> int | None:
        """The time on a shared store's own clock, in milliseconds since 1970."""
        return None

    @abstractmethod
    async def get(self, collection: str, key: str) -> str | None: ...

    @abstractmethod
    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        """Replace a record durably if it is still `old`. None stands for no record."""

    async def write(self, *writes: Write) -> bool:
        """Make all the writes durably if each finds its `old`, or else none. They lie in one partition."""
        plain = [write if isinstance(write, SetRecord) else _as_record(write) for write in writes]
        found = [await self.get(write.collection, write.key) for write in plain]
        if any(write.old not in (ANY, old) for write, old in zip(plain, found, strict=True)):
            return False
        for write, old in zip(plain, found, strict=True):
            if not await self.swap(write.collection, write.key, old, write.new):
                return await self.write(*writes)
        return True

    @abstractmethod
    async def records(self, collection: str) -> dict[str, str]:
        """Every record of a collection, by its key. It is for collections that cannot grow large."""

    async def scan(self, collection: str, cursor: str | None = None) -> tuple[dict[str, str], str | None]:
        """A few hundred records, and the cursor to go on from, if there may be more. A record may come twice."""
        return await self.records(collection), None

    @abstractmethod
    async def clear(self, collection: str) -> None: ...

    # A ranked set is in order of score, lowest first, and then of member. No call's cost grows with its size,
    # though on a cluster a far page of one that is spread costs more than the first.

    async def score(self, ranked_set: str, member: str) -> int | None:
        found = await self.get(_SCORES + ranked_set, member)
        return None if found is None else int(found)

    async def page(self, ranked_set: str, start: int, count: int) -> list[Scored]:
        """Up to `count` members, from index `start` on."""
        return (await self._in_order(ranked_set))[start : start + count]

    async def between(self, ranked_set: str, low: int, high: int, count: int) -> list[Scored]:
        """The first `count` members whose scores are from `low` to `high`."""
        return [each for each in await self._in_order(ranked_set) if low <= each.score <= high][:count]

    async def count(self, ranked_set: str, below: int | None = None) -> int:
        """How many members there are, or how many have a score below this one, which is its rank."""
        return sum(below is None or each.score < below for each in await self._in_order(ranked_set))

    async def _in_order(self, ranked_set: str) -> list[Scored]:
        scores = await self.records(_SCORES + ranked_set)
        return [Scored(member, score) for score, member in sorted((int(s), m) for m, s in scores.items())]

    @abstractmethod
    async def ping(self) -> None:
        """Raise `Unavailable` if an append would."""

    @abstractmethod
    async def close(self) -> None: ...


_SCORES = "scores-of-"


def _as_record(write: SetScore) -> SetRecord:
    new = None if write.new is None else str(write.new)
    old = str(write.old) if isinstance(write.old, int) else write.old
    return SetRecord(_SCORES + write.ranked_set, write.member, new, old)
