"""Who is in a room, on this node and on the others. None of this is logged."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import msgspec

from solitaire_protocol.messages import Error, Presence, encode
from solitaire_protocol.table import Seat
from solitaire_protocol.versions import LATEST, Version
from solitaire_server.rooms.modes.race import CLAIM_AFTER
from solitaire_server.rooms.state import Room

FRONT_ROW = 8
"""So few spectators hold nobody up."""


class Link(Protocol):
    """The way to one client. No call waits, so that no client can hold up a room."""

    def send(self, frame: bytes) -> None: ...

    def send_soon(self, frame: bytes) -> None:
        """Like `send`, and in order with it, but others may be served first."""
        self.send(frame)

    def hang_up(self) -> None:
        """Close the connection, so that the client comes back and joins again."""


@dataclass(slots=True, eq=False)
class Member:
    """One connection's stay in one room."""

    link: Link
    connection: str
    player: Seat
    seat: int | None = None
    shown_out: Error | None = None
    protocol: Version = LATEST


class Note(msgspec.Struct, gc=False):
    """What a node tells the others about its members."""

    seated: list[str]
    spectators: int

    def write(self) -> str:
        return msgspec.json.encode(self).decode()


class Attendance:
    __slots__ = ("_elsewhere", "away_since", "seated", "spectators")

    def __init__(self, seats: int) -> None:
        self.seated: list[Member] = []
        self.spectators: dict[Member, None] = {}  # Unlike a set, it keeps an order, so that a run can be replayed.
        self.away_since: list[int | None] = [None] * seats
        self._elsewhere: list[Note] = []

    def __iter__(self) -> Iterator[Member]:
        return iter((*self.seated, *self.spectators))

    def __bool__(self) -> bool:
        return bool(self.seated or self.spectators)

    def add(self, member: Member) -> None:
        if member.seat is None:
            self.spectators[member] = None
        else:
            self.seated.append(member)

    def discard(self, member: Member) -> None:
        self.spectators.pop(member, None)
        self.seated = [other for other in self.seated if other is not member]

    def tell(self, frame: bytes) -> None:
        for member in self.seated:
            member.link.send(frame)
        is_crowd = len(self.spectators) > FRONT_ROW
        for member in self.spectators:
            (member.link.send_soon if is_crowd else member.link.send)(frame)

    def note(self) -> Note:
        return Note(seated=[member.connection for member in self.seated], spectators=len(self.spectators))

    def read_notes(self, notes: Iterable[str]) -> None:
        self._elsewhere = [msgspec.json.decode(note, type=Note) for note in notes]

    def has_players(self, room: Room) -> bool:
        """A note can outlast a failover that lost its player's sitting down, and the `resume` before that."""
        noted = (connection for note in self._elsewhere for connection in note.seated)
        return bool(self.seated) or any(connection in room.connections for connection in noted)

    def review(self, room: Room, now: int) -> None:
        """A seat has been away since this node first saw it without its connection."""
        connected = {connection for note in (self.note(), *self._elsewhere) for connection in note.seated}
        self.away_since = [
            None if seat is None or seat.bot or connection in connected else since or now
            for seat, connection, since in zip(room.seats, room.connections, self.away_since, strict=True)
        ]

    def forgive(self, now: int) -> None:
        """Count every absence afresh, after a time in which nobody could have been here."""
        self.away_since = [since and now for since in self.away_since]

    def spectators_everywhere(self) -> int:
        return len(self.spectators) + sum(note.spectators for note in self._elsewhere)

    def presence(self) -> bytes:
        """The frame that says who is here."""
        return _presence(tuple(self.away_since), self.spectators_everywhere())


@lru_cache
def _presence(away_since: tuple[int | None, ...], spectators: int) -> bytes:
    return encode(Presence(away_since=list(away_since), claim_after=CLAIM_AFTER, spectators=spectators))
