"""Another game with the same players: offering it, agreeing to it and opening it."""

from random import Random

from solitaire_protocol.commands import LAST_DEAL, Rematch
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Seat
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.config import REMATCH
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.seating import open_room
from solitaire_server.rooms.state import Room
from solitaire_server.text import text


def offer_rematch(room: Room, seat: int, command: Rematch, entry: Entry) -> None:
    if not mode_of(room).has_rivals:
        raise IllegalMove(text("refusal-no-solo-rematch"))
    if room.phase != "finished":
        raise IllegalMove(text("refusal-rematch-too-soon"))
    if not room.dealt:
        raise IllegalMove(text("refusal-called-off"))
    if room.next_room:
        raise Refusal("not_playing", text("refusal-rematch-begun", room=room.next_room))
    entry.seats = room.seats_with(seat, rematch=command.offer)


def rematch_agreed(room: Room) -> bool:
    return not room.next_room and all(seat and seat.rematch for seat in room.seats)


def may_redirect_spectators(room: Room, player: str) -> bool:
    """Whether this player can take the room's spectators along to a game of their choice."""
    is_alone = not mode_of(room).has_rivals and room.seat_of(player) is not None
    return is_alone and room.phase == "finished" and not room.next_room


def open_rematch(room: Room, now: int, rng: Random) -> Entry:
    """The first entry of the next room: the same players and rules, and new cards. It is never rated."""
    deal = room.config.deal and rng.randint(1, LAST_DEAL)
    config = room.config.model_copy(update={"series": room.series, "deal": deal, "skills": None}).with_policy(REMATCH)
    seats = [
        seat and Seat(player=seat.player, name=seat.name, bot=seat.bot, ready=bool(seat.bot)) for seat in room.seats
    ]
    first = open_room(config, seats, now, rng)
    first.listed = room.listed or None
    return first
