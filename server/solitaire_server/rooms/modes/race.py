"""Several seats playing at once, on shared foundations."""

from functools import partial
from typing import ClassVar

from solitaire_protocol.commands import Move, Options, SeatCommand
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Reason, Result, Rules, Seat
from solitaire_server.engine.game import ANY_FOUNDATION, BadOption, Game, Play
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes.base import WITHDRAW_AFTER, Deadline, GameMode
from solitaire_server.rooms.play import end, move_or_draw, record
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

CLAIM_AFTER = 60_000
STALL_AFTER = 120_000
STALL_WARNING = 30_000


class Race(GameMode):
    seat_counts: ClassVar[tuple[int, ...]] = (2, 3, 4)
    first_phase = "waiting"
    has_rivals = True
    has_secret_seeds = True  # A deal number can be found from the first seven cards.
    allows_solver = False

    def rules_for(self, game: type[Game], asked: Options) -> Rules:
        if not game.can_be_shared:
            raise BadOption("rules.game", text("refusal-option-solo-only", game=asked.game))
        if asked.take_back:
            raise BadOption("rules.take_back", text("refusal-option-take-back"))
        if asked.timed or asked.scoring not in (None, "standard"):
            raise BadOption("rules.timed" if asked.timed else "rules.scoring", text("refusal-option-race-scoring"))
        return game.rules_for(asked.model_copy(update={"take_back": False}))

    def decide(self, room: Room, seat: int, command: SeatCommand, entry: Entry, context: DecisionContext) -> None:
        if (own := room.seats[seat]) and own.resigned:
            raise Refusal("not_playing", text("refusal-resigned"))
        match entry.action:
            case "move" | "draw":
                _play(room, seat, command, entry)
            case "stuck":
                entry.seats = room.seats_with(seat, stuck=True)
            case "resign":
                entry.seats = room.seats_with(seat, resigned=True)
            case "claim":
                _claim(room, seat, entry, context)
            case "hint":
                raise IllegalMove(text("refusal-no-race-hint"))
            case "finish":
                raise IllegalMove(text("refusal-no-race-finish"))
            case _:
                raise IllegalMove(text("refusal-no-race-undo"))
        if entry.seats and not entry.result:
            racers = racing(entry.seats)
            if len(racers) == 1:
                end(room, entry, list(racers), "resigned")
            elif all(racer.stuck or racer.blocked for racer in racers.values()):
                end_on_the_count(room, entry, "blocked")

    def play_deadline(self, room: Room, now: int) -> Deadline | None:
        if room.clock.deadline:
            return Deadline(room.clock.deadline, partial(_stall, room, now))
        return Deadline(room.progress_at + STALL_AFTER - STALL_WARNING, partial(_warn, room, now))

    def absence_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        """A race that is left to bots ends: they play only while a person is there, and people are owed a result."""
        absences = [since for seat, since in zip(room.seats, context.away_since, strict=True) if seat and not seat.bot]
        if None in absences or not all(seat.bot for seat in racing(room.seats).values()):
            return None
        return Deadline(max(filter(None, absences)) + WITHDRAW_AFTER, partial(_stall, room, context.now))

    def could_end_by_time(self, room: Room, result: Result) -> bool:
        if result.reason == "abandoned":
            return len(result.winners) == 1 and result.winners[0] in racing(room.seats)
        return result == _stall(room, now=0).result


def end_on_the_count(room: Room, entry: Entry, reason: Reason) -> None:
    racers = racing(entry.seats or room.seats)
    end(room, entry, room.game.winners_on_the_count(entry.tally or room.table.tally, racers), reason)


def racing(seats: list[Seat | None]) -> dict[int, Seat]:
    return {index: seat for index, seat in enumerate(seats) if seat and not seat.resigned}


def _play(room: Room, seat: int, command: SeatCommand, entry: Entry) -> None:
    game, play = room.game, room.game.begin(room.table, seat)
    try:
        move_or_draw(play, command)
    except IllegalMove:
        if isinstance(command, Move) and (rival := _beaten_by(room, seat, command)):
            raise IllegalMove(text("refusal-beaten", name=rival.name, card=command.card)) from None
        raise
    record(room, play, entry)
    if any(map(game.is_progress, play.transfers)):
        entry.progress = True
        if room.clock.deadline:
            entry.clock = room.clock.model_copy(update={"deadline": None})
    if entry.action == "move" and game.is_out(play.table, seat):
        end(room, entry, game.winners_when_out(play.table.tally, seat, racing(room.seats)), "out")
    elif entry.action == "move" or not play.table.piles[game.stocks[seat]]:  # Look for a block once in each pass.
        _review_seats(room, play, entry)


def _review_seats(room: Room, play: Play, entry: Entry) -> None:
    """Anyone's foundation play may free every seat. Any other play matters only to the seat that made it."""
    shared = room.game.kinds[play.transfers[0].target] == "foundation"
    for index, seat in enumerate(room.seats):
        if seat and (shared or index == play.seat):
            blocked = room.game.is_blocked(play.table, index)
            if blocked != seat.blocked or (entry.progress and seat.stuck):
                entry.seats = entry.seats or room.seats.copy()
                stuck = seat.stuck and not entry.progress
                entry.seats[index] = seat.model_copy(update={"stuck": stuck, "blocked": blocked})


def _beaten_by(room: Room, seat: int, move: Move) -> Seat | None:
    """The rival whose twin of this card lies on top of the foundation that the card was sent to."""
    piles = room.table.piles
    if piles.get(move.source, ())[-1:] == (move.card,) and room.game.pile_rules[move.source].owner == seat:
        for name in room.game.foundations:
            if move.target in (name, ANY_FOUNDATION) and piles[name] and piles[name][-1][:2] == move.card[:2]:
                return room.seats[int(piles[name][-1][2])]
    return None


def _claim(room: Room, seat: int, entry: Entry, context: DecisionContext) -> None:
    for index, rival in racing(room.seats).items():
        since = context.away_since[index]
        if index != seat and (since is None or context.now - since < CLAIM_AFTER):
            raise IllegalMove(text("refusal-claim-too-soon", name=rival.name))
    end(room, entry, [seat], "abandoned")


def _warn(room: Room, now: int) -> Entry:
    """The warning is an entry of its own, so that no race can stall without one having been shown."""
    return Entry(at=now, action="warn", clock=room.clock.model_copy(update={"deadline": now + STALL_WARNING}))


def _stall(room: Room, now: int) -> Entry:
    end_on_the_count(room, stall := Entry(at=now, action="stall"), "stalled")
    return stall
