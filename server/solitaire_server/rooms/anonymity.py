"""Taking a player's name out of a room's log."""

from msgspec.structs import replace

from solitaire_protocol.table import Seat
from solitaire_server.rooms.entries import Entry
from solitaire_server.text import text

ANONYMOUS = "anonymous"
"""The player id of a seat that is nobody's any more begins with this."""


def anonymous_name() -> str:
    return str(text("anonymous-name"))


def anonymous_seat(player: str) -> Seat:
    """For a player whose identity is gone."""
    return Seat(player=player, name=anonymous_name())


def without_name(entry: Entry, player: str, *, keeps_seat: bool) -> Entry:
    """A player who `keeps_seat` can come back to it under their new name, but with no rating at stake."""
    own = [index for index, seat in enumerate(entry.seats or ()) if seat and seat.player == player]
    if not (own and entry.seats):
        return entry
    changes: dict[str, object] = {"name": anonymous_name(), "rating": None}
    if not keeps_seat:
        changes |= {"player": f"{ANONYMOUS}_{own[0]}", "rematch": False}
    seats: list[Seat | None] = [
        seat.model_copy(update=changes) if seat and index in own else seat for index, seat in enumerate(entry.seats)
    ]
    return replace(entry, seats=seats)


def people_in(seats: list[Seat | None]) -> dict[int, Seat]:
    """The seats that belong to a player."""
    return {
        index: seat for index, seat in enumerate(seats) if seat and not (seat.bot or seat.player.startswith(ANONYMOUS))
    }
