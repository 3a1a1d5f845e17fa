"""What a seat may do that moves no card: react, list the room, and offer another game."""

from solitaire_protocol.commands import Publish, React, Rematch, SeatCommand
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.rematch import offer_rematch
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

ACTIONS = frozenset({"react", "publish", "rematch"})
BETWEEN_REACTIONS = 1_000


def decide(room: Room, seat: int, command: SeatCommand, entry: Entry, context: DecisionContext | None = None) -> None:
    match command:
        case React():
            _react(room, seat, command, entry)
        case Publish():
            _publish(room, seat, command, entry)
        case Rematch():
            offer_rematch(room, seat, command, entry, context.away_since if context else [])


def _react(room: Room, seat: int, command: React, entry: Entry) -> None:
    if entry.at < room.reacted_at[seat] + BETWEEN_REACTIONS:
        raise IllegalMove(text("refusal-reaction-too-soon"))
    entry.reaction = command.reaction


def _publish(room: Room, seat: int, command: Publish, entry: Entry) -> None:
    if room.config.policy.always_listed:
        raise IllegalMove(text("refusal-always-listed"))
    if room.config.tournament:  # The list would give its code to strangers.
        raise IllegalMove(text("refusal-tournament-not-listed"))
    if seat != 0:
        raise IllegalMove(text("refusal-only-creator-lists"))
    entry.listed = command.listed
