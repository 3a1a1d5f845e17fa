"""What a room's log says of its players. Nothing is replayed, and the moves are not even parsed."""

import logging
from typing import NamedTuple

from solitaire_protocol.table import Seat
from solitaire_server.formats import Unreadable
from solitaire_server.migration.rivals import Seating
from solitaire_server.rooms.anonymity import people_in
from solitaire_server.rooms.entries import Entry
from solitaire_server.store import Line

log = logging.getLogger(__name__)


class Outline(NamedTuple):
    players: set[str]
    """Everyone who has ever had a seat."""
    seating: Seating
    """Of the seats that were taken at the end."""
    finished_at: int | None
    is_paired: bool


def outline_of(code: str, lines: list[Line]) -> Outline | None:
    """None if the log is damaged, which is logged."""
    try:
        entries = [Entry.read(line.text) for line in lines if '"seats"' in line.text or '"result"' in line.text]
        if (lines and not entries) or not all(map(is_instant, (entry.at for entry in entries))):
            raise Unreadable
    except Unreadable:
        log.warning("The log of room %s is damaged, or from a newer server. It is skipped.", code)
        return None
    players: set[str] = set()
    seats: list[Seat | None] = []
    finished_at = None
    for entry in entries:
        players.update(seat.player for seat in people_in(entry.seats or []).values())
        if finished_at is None:
            seats, finished_at = entry.seats or seats, entry.at if entry.result else None
    is_paired = any(entry.opening.terms.policy.is_paired for entry in entries if entry.opening)
    return Outline(players, [None if seat.bot else seat.player for seat in seats if seat], finished_at, is_paired)


def is_instant(number: int) -> bool:
    """Whether a store can take it as a score."""
    return 0 <= number < 2**53
