"""Who is in a room, on this node and on the others. None of this is logged."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import msgspec

from solitaire_protocol.messages import Error, Presence, encode
from solitaire_protocol.table import Fate, Seat
from solitaire_protocol.versions import LATEST, Version
from solitaire_server.rooms.modes.race import CLAIM_AFTER
from solitaire_server.rooms.state import Room

FEW_SPECTATORS = 8
"""Up to this many are written to as promptly as the players."""
POOR_ROUND_TRIP = 250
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
    round_trip: int | None = None
    """While it is poor."""

    def note_round_trip(self, milliseconds: int) -> bool:
        """Whether the room has to be told. It is rounded, so that it seldom has."""
        before = self.round_trip
        self.round_trip = min(milliseconds // 50 * 50, 10_000) if milliseconds >= POOR_ROUND_TRIP else None
        return self.seat is not None and self.round_trip != before


class NodePresence(msgspec.Struct, gc=False, omit_defaults=True):
    """What a node tells the others about its members."""

    seated: list[str]
    spectators: int
    confirmed: int | None = None
    """The deadline on the game's clock, once it has passed while this node could store moves."""
    round_trips: dict[str, int] = {}
    protocol_1: list[str] = []

    def write(self) -> str:
        return msgspec.json.encode(self).decode()


class PresenceTracker:
    __slots__ = (
        "_remote", "_round_trips", "_unreported", "away_since", "confirmed", "protocol_1", "seated", "spectators",
    )  # fmt: skip

    def __init__(self, seats: int) -> None:
        self.seated: list[Member] = []
        self.spectators: dict[Member, None] = {}  # Unlike a set, it keeps an order, so that a run can be replayed.
        self.away_since: list[int | None] = [None] * seats
        self.confirmed: int | None = None
        self.protocol_1: tuple[int, ...] = ()
        """The seats whose connections said that."""
        self._round_trips: tuple[int | None, ...] = ()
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

    def reseat(self, room: Room) -> None:
        """The host may have changed how many seats there are, and so their numbers."""
        if len(self.away_since) != len(room.seats):
            self.away_since = [None] * len(room.seats)
        for member in self.seated:
            if member.connection in room.connections:
                member.seat = room.connections.index(member.connection)

    def broadcast(self, frame: bytes) -> None:
        for member in self.seated:
            member.peer.send(frame)
        is_crowd = len(self.spectators) > FEW_SPECTATORS
        for member in self.spectators:
            (member.peer.send_soon if is_crowd else member.peer.send)(frame)

    def local(self) -> NodePresence:
        return NodePresence(
            [member.connection for member in self.seated],
            len(self.spectators),
            self.confirmed,
            {member.connection: member.round_trip for member in self.seated if member.round_trip},
            [member.connection for member in self.seated if member.protocol == 1],
        )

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
        nodes = (self.local(), *self._remote)
        connected = {connection for node in nodes for connection in node.seated}
        older = {connection for node in nodes for connection in node.protocol_1}
        self.protocol_1 = tuple(seat for seat, connection in enumerate(room.connections) if connection in older)
        poor = {connection: time for node in nodes for connection, time in node.round_trips.items()}
        self._round_trips = tuple(poor.get(connection or "") for connection in room.connections) if poor else ()
        if self._unreported:
            self._unreported = {each: due for each, due in self._unreported.items() if each not in connected}
            connected.update(self._unreported)
        self.away_since = [
            None if seat is None or seat.bot or connection in connected else since or now
            for seat, connection, since in zip(room.seats, room.connections, self.away_since, strict=True)
        ]

    def reset_absences(self, now: int, fates: Sequence[Fate | None] = ()) -> None:
        """Count absences from now, after an outage or a pause. One who had left before a pause still has."""
        left = [seat for seat, fate in enumerate(fates) if fate == "left"]
        self.away_since = [since if seat in left else since and now for seat, since in enumerate(self.away_since)]

    def spectators_everywhere(self) -> int:
        return len(self.spectators) + sum(node.spectators for node in self._remote)

    def frame(self) -> bytes:
        """The frame that says who is here."""
        return _frame(tuple(self.away_since), self.spectators_everywhere(), self._round_trips)


def passed_deadline(room: Room, now: int) -> int | None:
    """The end of a turn, or of the warning before a stall, if it has come."""
    deadline = room.clock.deadline
    return deadline if room.phase == "playing" and deadline and deadline <= now else None


@lru_cache
def _frame(away_since: tuple[int | None, ...], spectators: int, round_trips: tuple[int | None, ...]) -> bytes:
    return encode(
        Presence(
            away_since=list(away_since), claim_after=CLAIM_AFTER, spectators=spectators, round_trips=list(round_trips)
        )
    )
