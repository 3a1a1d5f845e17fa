"""The parts of a decision that are the same however many seats there are."""

from solitaire_protocol.commands import SeatCommand
from solitaire_protocol.table import Clock, Reason, Result
from solitaire_server.engine.game import Play
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.rating import rate
from solitaire_server.rooms.state import Room


def move_or_draw(play: Play, command: SeatCommand) -> None:
    if command.type == "move":
        play.game.move(play, command.card, command.source, command.target)
    else:
        play.game.draw(play)


def record(room: Room, play: Play, entry: Entry) -> None:
    entry.transfers = play.transfers
    if play.table.tally != room.table.tally:
        entry.tally = play.table.tally


def end(room: Room, entry: Entry, winners: list[int], reason: Reason) -> None:
    entry.phase = "finished"
    entry.result = Result(winners=winners, reason=reason)
    entry.clock = Clock(elapsed=room.elapsed_at(entry))
    entry.ratings = rate(room, entry)
