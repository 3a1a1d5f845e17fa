"""From a seat's command to the entry that records it, or to a refusal."""

from solitaire_protocol.commands import SeatCommand
from solitaire_protocol.messages import Action, Refusal
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms import hosting, seating, social
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.house_rules import pause
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.state import MOST_ENTRIES, DecisionContext, Room
from solitaire_server.text import text


def decide(room: Room, seat: int, connection: str, command: SeatCommand, context: DecisionContext) -> Entry:
    if room.connections[seat] != connection:
        raise Refusal("replaced", text("refusal-replaced"))
    if command.id <= room.last_ids[seat]:
        raise Refusal("duplicate", text("refusal-duplicate", id=room.last_ids[seat]))
    if room.entries_by_seat[seat] >= MOST_ENTRIES and command.type != "resign":
        raise IllegalMove(text("refusal-too-many-moves", most=MOST_ENTRIES))
    entry = Entry(at=context.now, action=_action_of(command), seat=seat, id=command.id)
    if entry.action in social.ACTIONS:
        social.decide(room, seat, command, entry, context)
    elif room.phase == "finished":
        raise Refusal("not_playing", text("refusal-game-over"))
    elif command.type == "ready":
        if seat != 0 and command.seq is not None and command.seq < room.host_changed:
            raise IllegalMove(text("refusal-room-changed"))
        seating.ready(room, seat, entry, context)
    elif command.type == "add_bot" or command.type == "configure" or command.type == "unseat":
        hosting.decide(room, seat, command, entry, context)
    elif room.phase != "playing":
        raise Refusal("not_playing", text("refusal-not-started"))
    elif command.type == "pause":
        pause.decide(room, seat, entry, context, paused=command.paused)
    elif room.clock.pause and command.type != "resign":
        raise Refusal("not_playing", text("refusal-paused"))
    else:
        mode_of(room).decide(room, seat, command, entry, context)
    return entry


def _action_of(command: SeatCommand) -> Action:
    """The newer commands are logged as actions that every release, and so every client, can read."""
    match command.type:
        case "add_bot" | "configure":
            return "sit"
        case "unseat":
            return "leave"
        case "away":
            return "pause"
        case _:
            return command.type


def admit_solver(room: Room, now: int) -> Entry | None:
    """What must be logged before the solver may look at a game."""
    if not (mode_of(room).allows_solver and room.game.has_solver):
        raise IllegalMove(text("refusal-no-solver"))
    return None if room.result or room.assisted else Entry(at=now, action="assess", seat=0, assisted=True)
