"""What rivals say to each other: reactions, and the offer of another game."""

from random import Random

from solitaire_protocol.commands import LAST_DEAL, React, Rematch
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Seat
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entry import Entry
from solitaire_server.rooms.room import Room
from solitaire_server.rooms.seating import open_room

BETWEEN_REACTIONS = 1_000


def react(room: Room, seat: int, command: React, entry: Entry) -> None:
    if entry.at < room.reacted_at[seat] + BETWEEN_REACTIONS:
        raise IllegalMove("One reaction at a time, please.")
    entry.reaction = command.reaction


def offer_rematch(room: Room, seat: int, command: Rematch, entry: Entry) -> None:
    if room.is_solo:
        raise IllegalMove("A solo game has no rematch. Start a new deal instead.")
    if room.phase != "finished":
        raise IllegalMove("This game is not over yet.")
    if room.next_room:
        raise Refusal("not_playing", f"The rematch has already begun, in room {room.next_room}.")
    entry.seats = room.seats_with(seat, rematch=command.offer)


def rematch_agreed(room: Room) -> bool:
    return not room.next_room and all(seat and seat.rematch for seat in room.seats)


def open_rematch(room: Room, now: int, chance: Random) -> Entry:
    """The first entry of the next room: the same players and rules, and new cards."""
    terms = room.terms.model_copy(
        update={"series": room.series, "deal": room.terms.deal and chance.randint(1, LAST_DEAL)}
    )
    seats = [seat and Seat(player=seat.player, name=seat.name) for seat in room.seats]
    return open_room(terms, seats, now, chance)
