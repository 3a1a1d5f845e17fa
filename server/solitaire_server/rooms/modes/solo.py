"""What only a room with one seat has: undo and redo, hints, the automatic finish, and timed scoring."""

from solitaire_protocol.advice import Hint, SuggestedMove
from solitaire_protocol.commands import SeatCommand
from solitaire_protocol.table import Clock
from solitaire_protocol.text import Sentence
from solitaire_server.advice.hints import hint
from solitaire_server.engine.game import Play
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.engine.scoring import add_time_bonus, charge_time, restore
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.play import end, move_or_draw, record
from solitaire_server.rooms.state import Room, Step
from solitaire_server.text import text


def decide(room: Room, command: SeatCommand, entry: Entry) -> None:
    match command.type:
        case "resign":
            end(room, entry, [], "resigned")
        case "stuck":
            end(room, entry, [], "blocked")
        case "hint":
            entry.hint, entry.assisted = _hint(room), True
        case "claim":
            raise IllegalMove(text("refusal-no-solo-claim"))
        case _:
            _play(room, command, entry)


def admit_solver(room: Room, now: int) -> Entry | None:
    """What must be logged before the solver may look at a game."""
    if not room.is_solo or not room.game.has_solver:
        raise IllegalMove(text("refusal-no-solver"))
    return None if room.result or room.assisted else Entry(at=now, action="assess", seat=0, assisted=True)


def _play(room: Room, command: SeatCommand, entry: Entry) -> None:
    game, play = room.game, room.game.begin(room.table, 0)
    table, second = play.table, room.clock.read(entry.at) // 1000
    if game.rules.timed:
        table.tally = charge_time(table.tally, second)
    if command.type == "undo":
        _retrace(play, room.undos, "refusal-nothing-to-undo")
        entry.assisted = True
    elif command.type == "redo":
        _retrace(play, room.redos, "refusal-nothing-to-redo")
    elif command.type != "finish":
        move_or_draw(play, command)
    elif not room.finishable:
        raise IllegalMove(text("refusal-win-not-certain"))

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


def _retrace(play: Play, steps: list[Step], refusal: str) -> None:
    if not steps:
        raise IllegalMove(text(refusal))
    play.transfers, play.table.tally = steps[-1].transfers, restore(steps[-1].tally, play.table.tally)
    for transfer in play.transfers:
        play.table.shift(transfer)


def _hint(room: Room) -> Hint:
    """Without its English `reason`, which is not stored. The view adds that."""
    suggestion = hint(room.game, room.table)
    if suggestion is None:
        is_dead = room.game.is_blocked(room.table, 0)
        return Hint(kind="nothing", reason="", key="hint-none-left" if is_dead else "hint-none-in-sight")
    why = Sentence.of(suggestion.reason)
    if suggestion.step is None:
        return Hint(kind="draw", reason="", key=why.key, params=why.params)
    card, source, target = suggestion.step
    move = SuggestedMove(card=card, source=source, target=target)
    return Hint(kind="move", move=move, reason="", key=why.key, params=why.params)
