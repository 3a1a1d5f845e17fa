"""A race in which two seats take turns. A turn is any number of moves and then a draw, and has a time limit."""

from functools import partial

from solitaire_protocol.commands import Options, SeatCommand
from solitaire_protocol.table import Clock, Rules
from solitaire_server.engine.cards import rank
from solitaire_server.engine.game import Game
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import Deadline, check_not_only_raced
from solitaire_server.rooms.modes.race import Race
from solitaire_server.rooms.play import end
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

TURN = 90_000
"""From the start of a turn, and again from any progress in it."""


class Turns(Race):
    def seat_counts(self, game: type[Game]) -> tuple[int, ...]:
        return (2,)

    def rules_for(self, game: type[Game], asked: Options) -> Rules:
        check_not_only_raced(game, asked)
        return super().rules_for(game, asked)

    def decide(self, room: Room, seat: int, command: SeatCommand, entry: Entry, context: DecisionContext) -> None:
        if command.type in ("move", "draw") and seat != room.turn:
            raise IllegalMove(text("refusal-not-your-turn"))
        is_pass = command.type == "draw" and not room.game.can_draw(room.table, seat)
        if not is_pass:
            super().decide(room, seat, command, entry, context)
        if entry.result:
            return
        if command.type == "draw":
            entry.turn = 1 - seat
        if (command.type == "draw" or entry.progress) and not room.config.rules.no_clock:
            entry.clock = with_turn_deadline(room.clock, entry.at)

    def play_deadline(self, room: Room, now: int) -> Deadline | None:
        if room.clock.deadline is None or room.turn is None:
            return None
        return Deadline(room.clock.deadline, partial(time_out, room, room.turn, now))

    def first_turn(self, room: Room) -> int:
        """The lower card on the first column starts. A tie goes to the next column, and a tie on all to seat 0."""
        tops = [[rank(room.table.piles[name][-1]) for name in columns] for columns in room.game.columns]
        return tops.index(min(tops))

    def started_clock(self, room: Room, elapsed: int, now: int) -> Clock:
        clock = super().started_clock(room, elapsed, now)
        return clock if room.config.rules.no_clock else with_turn_deadline(clock, now)


def time_out(room: Room, seat: int, now: int) -> Entry:
    """The turn passes. A player who lets two in a row run out loses, but not to one who has left."""
    entry = Entry(at=now, action="time_out", seat=seat)
    if room.timed_out[seat] and room.fates[1 - seat] != "left":
        end(room, entry, [1 - seat], "abandoned")
    else:
        entry.turn, entry.clock = 1 - seat, with_turn_deadline(room.clock, now)
    return entry


def with_turn_deadline(clock: Clock, now: int) -> Clock:
    return clock.model_copy(update={"deadline": now + TURN})
