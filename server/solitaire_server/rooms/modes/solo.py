"""One seat alone, with undo and redo, hints, the automatic finish, and timed scoring."""

from functools import partial

from solitaire_protocol.commands import Act, Move, Options, SeatCommand
from solitaire_protocol.table import Clock, Offer, Rules
from solitaire_server.engine.game import Game, Play
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.engine.scoring import add_time_bonus, charge_time, restore
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline, GameMode, check_not_only_raced
from solitaire_server.rooms.play import end, move_or_draw, record
from solitaire_server.rooms.state import DecisionContext, Room, Step
from solitaire_server.text import text


class Solo(GameMode):
    first_phase = "playing"
    has_rivals = False
    has_secret_seeds = False
    allows_solver = True

    def seat_counts(self, game: type[Game]) -> tuple[int, ...]:
        return (1,)

    def rules_for(self, game: type[Game], asked: Options) -> Rules:
        check_not_only_raced(game, asked)
        return game.rules_for(asked)

    def decide(self, room: Room, seat: int, command: SeatCommand, entry: Entry, context: DecisionContext) -> None:
        if isinstance(command, Move | Act):
            _check_in_step(room, command)
            _note_offline(room, command, entry)
        match command.type:
            case "resign" | "stuck":
                if room.config.rules.timed:
                    entry.tally = charge_time(room.table.tally, room.elapsed_at(entry) // 1000)
                end(room, entry, [], "resigned" if command.type == "resign" else "blocked")
            case "away" if command.away:
                entry.clock = Clock(elapsed=room.clock.read(entry.at))
            case "away":
                entry.action, entry.clock = "resume", self.clock_on_return(room, entry.at)
            case "hint":
                entry.hint, entry.assisted = context.hint_for(room.game, room.table), True
            case "claim":
                raise IllegalMove(text("refusal-no-solo-claim"))
            case _:
                _play(room, command, entry)

    def play_deadline(self, room: Room, now: int) -> Deadline | None:
        return None

    def absence_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        """The clock stops at the moment when the player left."""
        [since] = context.away_since
        if since is None or room.clock.since is None:
            return None
        stopped = Clock(elapsed=room.clock.read(since))
        return Deadline(since, partial(Entry, at=context.now, action="pause", clock=stopped))

    def started_clock(self, room: Room, elapsed: int, now: int) -> Clock:
        """It starts with the first move."""
        return Clock(elapsed=elapsed, since=now if room.moves else None)

    def clock_on_return(self, room: Room, now: int) -> Clock | None:
        is_stopped = room.phase == "playing" and room.moves and room.clock.since is None and not room.clock.pause
        return self.started_clock(room, room.clock.elapsed, now) if is_stopped else None

    def offers(self, room: Room) -> list[Offer]:
        offers: dict[Offer, object] = {"undo": room.undos, "redo": room.redos, "finish": room.finishable}
        return [offer for offer, possible in offers.items() if possible and room.phase == "playing"]

    def is_recorded(self, room: Room) -> bool:
        """Giving up a deal before its first move is no loss."""
        return room.moves > 0


def _check_in_step(room: Room, command: Move | Act) -> None:
    """Else the commands behind one that the store has failed to take would be played on the wrong cards."""
    if command.moves not in (None, room.moves):
        raise IllegalMove(text("refusal-out-of-step"))


def _note_offline(room: Room, command: Move | Act, entry: Entry) -> None:
    """Such commands arrive together, so the client's clock is taken. It can only put the game's forward."""
    if command.offline_at is not None and command.type != "hint":
        entry.offline = True
        entry.clock = Clock(elapsed=max(room.clock.read(entry.at), command.offline_at), since=entry.at)


def _play(room: Room, command: SeatCommand, entry: Entry) -> None:
    game, play = room.game, room.game.begin(room.table, 0)
    table, second = play.table, room.elapsed_at(entry) // 1000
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
            entry.clock = Clock(elapsed=room.elapsed_at(entry), since=entry.at)
    record(room, play, entry)


def _retrace(play: Play, steps: list[Step], refusal: str) -> None:
    if not steps:
        raise IllegalMove(text(refusal))
    play.transfers, play.table.tally = steps[-1].transfers, restore(steps[-1].tally, play.table.tally)
    for transfer in play.transfers:
        play.table.shift(transfer)
