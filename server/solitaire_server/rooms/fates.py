"""What has become of each seat. It is read off the log, so the games of every release have it."""

from solitaire_protocol.table import Fate, Seat
from solitaire_server.rooms.entries import Entry

Fates = list[Fate | None]


def fates_after(fates: Fates, seats: list[Seat | None], entry: Entry, *, is_paused: bool = False) -> Fates:
    """The fates after one more entry of a game that is being played."""
    if is_paused and entry.action == "resume":  # Unlike the end of an outage, it brings back nobody who had left.
        return fates
    return [
        fate if fate == "resigned" else _of_actor(fate, entry) if index == entry.seat else _of_other(fate, seat, entry)
        for index, (fate, seat) in enumerate(zip(fates, seats, strict=True))
    ]


def _of_actor(fate: Fate | None, entry: Entry) -> Fate | None:
    """Whatever a seat does itself shows that it has not left."""
    if entry.action == "resign":
        return "resigned"
    if entry.action == "leave":
        return "left"
    if entry.action == "time_out":
        return "timed_out" if entry.result else fate
    return "out" if entry.result and entry.result.reason == "out" else None


def _of_other(fate: Fate | None, seat: Seat | None, entry: Entry) -> Fate | None:
    if entry.action == "claim" and seat and not seat.bot:
        return "left"
    return None if entry.action == "resume" else fate  # After an outage, every absence is counted afresh.
