"""What the server asks of a store. A store keeps text and knows nothing of cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable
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


class Heartbeat(NamedTuple):
    """What a node learns when it checks in to a room."""

    head: Head
    presences: dict[str, str]
    """The unexpired presence of each node in the room, its own included."""


Change = Literal["log", "presence"]
ChangeListener = Callable[[str | None, Change], None]
"""Called with a room in which another node changed something, or with None if notifications may have been missed."""


class Store(ABC):
    """One node's connection to the logs of rooms, to who is present in them, and to collections of records.

    Any call may raise `Unavailable`, within a few seconds. The store reconnects by itself.
    """

    node: str
    """This node's random name."""
    is_shared = False
    """Whether other nodes may use it too, and still reach it when this one cannot."""

    @abstractmethod
    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        """Add a line durably if the log still ends at `head`, and notify the other nodes that are checked in.

        The log then expires `keep` seconds after this call, unless another line follows.
        """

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

    @abstractmethod
    async def get(self, collection: str, key: str) -> str | None: ...

    @abstractmethod
    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        """Replace a record durably if it is still `old`. None stands for no record."""

    @abstractmethod
    async def records(self, collection: str) -> dict[str, str]:
        """Every record of a collection, by its key."""

    @abstractmethod
    async def clear(self, collection: str) -> None: ...

    @abstractmethod
    async def ping(self) -> None:
        """Raise `Unavailable` if an append would."""

    @abstractmethod
    async def close(self) -> None: ...
