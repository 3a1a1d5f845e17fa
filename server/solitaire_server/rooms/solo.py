"""What only a room with one seat has: undo and redo, hints, the automatic finish, and timed scoring."""

from solitaire_protocol.advice import Hint, SuggestedMove
from solitaire_protocol.commands import SeatCommand
from solitaire_protocol.table import Clock
from solitaire_server.advice.hints import hint
from solitaire_server.engine.game import Play
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.engine.scoring import add_time_bonus, charge_time, restore
from solitaire_server.rooms.entry import Entry
from solitaire_server.rooms.play import end, move_or_draw, record
from solitaire_server.rooms.room import Room, Step


def decide(room: Room, command: SeatCommand, entry: Entry) -> None:
    match command.type:
        case "resign":
            end(room, entry, [], "resigned")
        case "stuck":
            end(room, entry, [], "blocked")
        case "hint":
            entry.hint, entry.assisted = _hint(room), True
        case "claim":
            raise IllegalMove("There is nobody to claim a solo game from.")
        case _:
            _play(room, command, entry)


def admit_solver(room: Room, now: int) -> Entry | None:
    """What must be logged before the solver may look at a game."""
    if not room.is_solo or not room.game.has_solver:
        raise IllegalMove("The solver helps only in solo Klondike.")
    return None if room.result or room.assisted else Entry(at=now, action="assess", seat=0, assisted=True)


def _play(room: Room, command: SeatCommand, entry: Entry) -> None:
    game, play = room.game, room.game.begin(room.table, 0)
    table, second = play.table, room.clock.read(entry.at) // 1000
    if game.rules.timed:
        table.tally = charge_time(table.tally, second)
    if command.type == "undo":
        _retrace(play, room.undos, "There is nothing to undo.")
        entry.assisted = True
    elif command.type == "redo":
        _retrace(play, room.redos, "There is nothing to redo.")
    elif command.type != "finish":
        move_or_draw(play, command)
    elif not room.finishable:
        raise IllegalMove("The win is not certain yet.")

    # The finish is in the same entry as the move that set it off, so nothing can come between them.
    if command.type == "finish" or game.finishes_itself(table):
        game.finish(play)
    if game.is_out(table, 0):
        if game.rules.timed:
            table.tally = add_time_bonus(table.tally, second)
        end(room, entry, [0], "out")
    else:
        if game.can_finish(table) != room.finishable:
            entry.finishable = not room.finishable
        if (blocked := game.is_blocked(table, 0)) != any(seat and seat.blocked for seat in room.seats):
            entry.seats = room.seats_with(0, blocked=blocked)
        if room.clock.since is None:
            entry.clock = Clock(elapsed=room.clock.elapsed, since=entry.at)
    record(room, play, entry)


def _retrace(play: Play, steps: list[Step], otherwise: str) -> None:
    if not steps:
        raise IllegalMove(otherwise)
    play.transfers, play.table.tally = steps[-1].transfers, restore(steps[-1].tally, play.table.tally)
    for transfer in play.transfers:
        play.table.shift(transfer)


def _hint(room: Room) -> Hint:
    suggestion = hint(room.game, room.table)
    if suggestion is None:
        is_dead = room.game.is_blocked(room.table, 0)
        return Hint(kind="nothing", reason="No useful move is left." if is_dead else "No useful move is in sight.")
    if suggestion.step is None:
        return Hint(kind="draw", reason=suggestion.reason)
    card, source, target = suggestion.step
    return Hint(kind="move", move=SuggestedMove(card=card, source=source, target=target), reason=suggestion.reason)
