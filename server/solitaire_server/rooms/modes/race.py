"""Several seats playing at once, on shared foundations."""

from functools import partial

from solitaire_protocol.commands import Move, Options, SeatCommand
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Reason, Result, Rules, Seat
from solitaire_server.engine.cards import ACE, Card, rank
from solitaire_server.engine.game import ANY_FOUNDATION, BadOption, Game, Play
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.fates import fates_after
from solitaire_server.rooms.house_rules.shift import add_shift
from solitaire_server.rooms.modes.base import WITHDRAW_AFTER, Deadline, GameMode
from solitaire_server.rooms.play import end, move_or_draw, record
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

CLAIM_AFTER = 60_000
"""A seat that has been away for this long has left, until it comes back."""
STALL_AFTER = 120_000
STALL_WARNING = 30_000


class Beaten(IllegalMove):
    """A rival's card has the place that this one was sent to."""

    def __init__(self, card: Card, message: str) -> None:
        super().__init__(message)
        self.card = card


class Race(GameMode):
    first_phase = "waiting"
    has_rivals = True
    has_secret_seeds = True  # A deal number can be found from the first seven cards.
    allows_solver = False

    def seat_counts(self, game: type[Game]) -> tuple[int, ...]:
        return tuple(range(2, game.most_seats + 1))

    def rules_for(self, game: type[Game], asked: Options) -> Rules:
        if not game.can_be_shared:
            raise BadOption("rules.game", text("refusal-option-solo-only", game=asked.game))
        if asked.take_back:
            raise BadOption("rules.take_back", text("refusal-option-take-back"))
        if asked.timed or asked.scoring not in (None, "standard"):
            raise BadOption("rules.timed" if asked.timed else "rules.scoring", text("refusal-option-race-scoring"))
        shift = None if asked.shift else asked.shift  # A game that always has it refuses to go without.
        rules = game.rules_for(asked.model_copy(update={"take_back": False, "shift": shift, "no_clock": None}))
        if asked.shift and rules.draw != 3:
            raise BadOption("rules.shift", text("refusal-option-shift"))
        return rules.model_copy(update={"shift": asked.shift or rules.shift, "no_clock": bool(asked.no_clock)})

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
            case "pause":
                raise IllegalMove(text("refusal-no-race-away"))
            case _:
                raise IllegalMove(text("refusal-no-race-undo"))
        if entry.seats and not entry.result:
            _end_if_over(room, entry)

    def play_deadline(self, room: Room, now: int) -> Deadline | None:
        if room.clock.deadline:
            return Deadline(room.clock.deadline, partial(_stall, room, now))
        return Deadline(room.progress_at + STALL_AFTER - STALL_WARNING, partial(_warn, room, now))

    def absence_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        """A race that is left to bots ends: they play only while a person is there, and people are owed a result."""
        absences = _absences_of_people(room, context)
        if None in absences or not _is_left_to_bots(room):
            return None
        return Deadline(max(filter(None, absences)) + WITHDRAW_AFTER, partial(_stall, room, context.now))

    def leave_deadline(self, room: Room, context: DecisionContext) -> Deadline | None:
        away = [(since, seat) for seat, since in enumerate(context.away_since) if since and not room.fates[seat]]
        if room.config.policy.rated:
            return _forfeit_deadline(room, away, context.now)
        if not (away and _is_anyone_waiting(room, context)):
            return None
        since, seat = min(away)
        return Deadline(since + CLAIM_AFTER, partial(leave, room, seat, context.now))

    def could_end_by_time(self, room: Room, result: Result) -> bool:
        if room.config.rules.no_clock:
            return _is_left_to_bots(room) and result == _stall(room, now=0).result
        if result.reason == "abandoned":
            return len(result.winners) == 1 and result.winners[0] in racing(room.seats)
        leavings = [leave(room, seat, now=0) for seat, fate in enumerate(room.fates) if fate == "left"]
        return any(result == entry.result for entry in [_stall(room, now=0), *leavings])


def end_on_the_count(room: Room, entry: Entry, reason: Reason) -> None:
    end(room, entry, room.game.winners_on_the_count(entry.tally or room.table.tally, _contenders(room, entry)), reason)


def racing(seats: list[Seat | None]) -> dict[int, Seat]:
    return {index: seat for index, seat in enumerate(seats) if seat and not seat.resigned}


def _contenders(room: Room, entry: Entry) -> dict[int, Seat]:
    """After this entry, the seats that are waited for and can win on the count: those that stayed, if any did."""
    racers, fates = racing(entry.seats or room.seats), fates_after(room.fates, room.seats, entry)
    return {index: seat for index, seat in racers.items() if fates[index] != "left"} or racers


def _is_left_to_bots(room: Room) -> bool:
    return all(seat.bot for seat in _contenders(room, Entry(at=0, action="stall")).values())


def _end_if_over(room: Room, entry: Entry) -> None:
    if len(racers := racing(entry.seats or room.seats)) == 1:
        end(room, entry, list(racers), "resigned")
        return
    contenders = _contenders(room, entry)
    is_at_a_stop = all(seat.stuck or seat.blocked for seat in contenders.values())
    if is_at_a_stop and not (room.config.rules.shift and add_shift(room, entry, contenders)):
        end_on_the_count(room, entry, "blocked")


def _play(room: Room, seat: int, command: SeatCommand, entry: Entry) -> None:
    game, play = room.game, room.game.begin(room.table, seat)
    try:
        move_or_draw(play, command)
    except IllegalMove:
        if isinstance(command, Move) and (first := _card_in_its_place(room, seat, command)):
            rival = room.seats[int(first[2])]
            raise Beaten(command.card, text("refusal-beaten", name=rival.name if rival else "", card=first)) from None
        raise
    record(room, play, entry)
    if any(map(game.is_progress, play.transfers)):
        entry.progress = True
        if room.shifts:
            entry.shifts = 0
        if room.clock.deadline:
            entry.clock = room.clock.model_copy(update={"deadline": None})
    if entry.action == "move" and game.is_out(play.table, seat):
        end(room, entry, game.winners_when_out(play.table.tally, seat, _contenders(room, entry)), "out")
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


def _card_in_its_place(room: Room, seat: int, move: Move) -> Card | None:
    """The rival's card that lies where this one was sent, whatever has been played on it since."""
    piles = room.table.piles
    if piles.get(move.source, ())[-1:] != (move.card,) or room.game.pile_rules[move.source].owner != seat:
        return None
    aimed_at = [piles[name] for name in room.game.foundations if move.target in (name, ANY_FOUNDATION)]
    for pile in sorted(aimed_at, key=len):  # Of several, the least covered is likely to be the latest.
        for card in pile:
            is_in_its_place = card[:2] == move.card[:2] or rank(card) == rank(move.card) == ACE
            if is_in_its_place and card[2] != move.card[2]:
                return card
    return None


def _claim(room: Room, seat: int, entry: Entry, context: DecisionContext) -> None:
    if room.config.rules.no_clock:
        raise IllegalMove(text("refusal-no-clock-claim"))
    people = {index: rival for index, rival in racing(room.seats).items() if index != seat and not rival.bot}
    if not people:
        raise IllegalMove(text("refusal-no-claim-from-bots"))
    for index, rival in people.items():
        if not context.has_been_away(index, CLAIM_AFTER):
            raise IllegalMove(text("refusal-claim-too-soon", name=rival.name))
    end(room, entry, [seat], "abandoned")


def _absences_of_people(room: Room, context: DecisionContext) -> list[int | None]:
    return [since for seat, since in zip(room.seats, context.away_since, strict=True) if seat and not seat.bot]


def _is_anyone_waiting(room: Room, context: DecisionContext) -> bool:
    """Nobody has left a race unless another racer is there. A bot is there only while some person is."""
    return None in _absences_of_people(room, context) and not all(context.away_since[s] for s in racing(room.seats))


def leave(room: Room, seat: int, now: int) -> Entry:
    _end_if_over(room, entry := Entry(at=now, action="leave", seat=seat))
    return entry


def _forfeit_deadline(room: Room, away: list[tuple[int, int]], now: int) -> Deadline | None:
    """The first to be away for long enough loses. If both went at once, as in an outage, the race is left to stall."""
    first = [(since, seat) for since, seat in away if since == min(away)[0]]
    if len(first) != 1:
        return None
    [(since, seat)] = first
    return Deadline(since + CLAIM_AFTER, partial(_forfeit, room, seat, now))


def _forfeit(room: Room, seat: int, now: int) -> Entry:
    entry = Entry(at=now, action="leave", seat=seat)
    end(room, entry, [other for other in racing(room.seats) if other != seat], "abandoned")
    return entry


def _warn(room: Room, now: int) -> Entry:
    """The warning is an entry of its own, so that no race can stall without one having been shown."""
    return Entry(at=now, action="warn", clock=room.clock.model_copy(update={"deadline": now + STALL_WARNING}))


def _stall(room: Room, now: int) -> Entry:
    end_on_the_count(room, stall := Entry(at=now, action="stall"), "stalled")
    return stall
