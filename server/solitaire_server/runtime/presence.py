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

FEW_SPECTATORS = 8
"""Up to this many are written to as promptly as the players."""
HEARTBEAT = 5_000
"""How often a node stores who is here. A lost notification goes unnoticed, so it then also checks the log's head."""


class Peer(Protocol):
    """One client, as a room sees it. No call waits, so that no client can hold up a room."""

    def send(self, frame: bytes) -> None: ...

    def send_soon(self, frame: bytes) -> None:
        """Like `send`, and in order with it, but others may be served first."""
        self.send(frame)

    def hang_up(self) -> None:
        """Close the connection, so that the client comes back and joins again."""


@dataclass(slots=True, eq=False)
class Member:
    """One connection in one room."""

    peer: Peer
    connection: str
    player: Seat
    seat: int | None = None
    eviction: Error | None = None
    protocol: Version = LATEST


class NodePresence(msgspec.Struct, gc=False, omit_defaults=True):
    """What a node tells the others about its members."""

    seated: list[str]
    spectators: int
    confirmed: int | None = None
    """The deadline on the game's clock, once it has passed while this node could store moves."""

    def write(self) -> str:
        return msgspec.json.encode(self).decode()


class PresenceTracker:
    __slots__ = ("_remote", "_unreported", "away_since", "confirmed", "seated", "spectators")

    def __init__(self, seats: int) -> None:
        self.seated: list[Member] = []
        self.spectators: dict[Member, None] = {}  # Unlike a set, it keeps an order, so that a run can be replayed.
        self.away_since: list[int | None] = [None] * seats
        self.confirmed: int | None = None
        self._remote: list[NodePresence] = []
        self._unreported: dict[str, int] = {}
        """Connections that the log shows to be here before their node has said so, and by when it will have."""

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

    def broadcast(self, frame: bytes) -> None:
        for member in self.seated:
            member.peer.send(frame)
        is_crowd = len(self.spectators) > FEW_SPECTATORS
        for member in self.spectators:
            (member.peer.send_soon if is_crowd else member.peer.send)(frame)

    def local(self) -> NodePresence:
        return NodePresence([member.connection for member in self.seated], len(self.spectators), self.confirmed)

    def read_remote(self, presences: Iterable[str], asked_at: int = 0) -> None:
        self._remote = [msgspec.json.decode(node, type=NodePresence) for node in presences]
        self._unreported = {connection: due for connection, due in self._unreported.items() if due > asked_at}

    def note_return(self, room: Room, seat: int, now: int) -> None:
        """A seat that seemed to be away has acted. It is here until its node has had the time to say otherwise."""
        self.away_since[seat] = None
        if connection := room.connections[seat]:
            self._unreported[connection] = now + HEARTBEAT

    def has_players(self, room: Room) -> bool:
        """Only those whom the log has seated count: stored presence can outlast a failover that lost a `sit`."""
        return bool(self.seated) or not self.seated_elsewhere().isdisjoint(room.connections)

    def is_open_elsewhere(self) -> bool:
        return bool(self._remote)

    def seated_elsewhere(self) -> set[str]:
        return {connection for node in self._remote for connection in node.seated}

    def awaited(self, room: Room, now: int) -> set[str]:
        """The connections that hold up a deadline. Their node has not confirmed it, and may have lost the store."""
        if (deadline := passed_deadline(room, now)) is None:
            return set()
        return {connection for node in self._remote if node.confirmed != deadline for connection in node.seated}

    def review(self, room: Room, now: int) -> None:
        """A seat has been away since this node first saw it without its connection."""
        connected = {connection for node in (self.local(), *self._remote) for connection in node.seated}
        if self._unreported:
            self._unreported = {each: due for each, due in self._unreported.items() if each not in connected}
            connected.update(self._unreported)
        self.away_since = [
            None if seat is None or seat.bot or connection in connected else since or now
            for seat, connection, since in zip(room.seats, room.connections, self.away_since, strict=True)
        ]

    def reset_absences(self, now: int) -> None:
        """Count every absence from now, after an outage in which nobody could have been here."""
        self.away_since = [since and now for since in self.away_since]

    def spectators_everywhere(self) -> int:
        return len(self.spectators) + sum(node.spectators for node in self._remote)

    def frame(self) -> bytes:
        """The frame that says who is here."""
        return _frame(tuple(self.away_since), self.spectators_everywhere())


def passed_deadline(room: Room, now: int) -> int | None:
    """The end of a turn, or of the warning before a stall, if it has come."""
    deadline = room.clock.deadline
    return deadline if room.phase == "playing" and deadline and deadline <= now else None


@lru_cache
def _frame(away_since: tuple[int | None, ...], spectators: int) -> bytes:
    return encode(Presence(away_since=list(away_since), claim_after=CLAIM_AFTER, spectators=spectators))
