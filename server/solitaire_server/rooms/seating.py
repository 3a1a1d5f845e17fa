"""Opening a room, taking a seat and getting ready."""

from random import Random

from msgspec.structs import replace

from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Clock, Seat
from solitaire_server.engine import game_for
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.entries import Entry, Opening
from solitaire_server.rooms.house_rules.head_start import first_scores
from solitaire_server.rooms.modes import MODES, mode_of
from solitaire_server.rooms.modes.base import WITHDRAW_AFTER
from solitaire_server.rooms.state import ENTRIES_TO_LEAVE, MOST_ENTRIES, DecisionContext, Room
from solitaire_server.text import text


def create(config: RoomConfig, seats: list[Seat | None], connection: str, now: int, rng: Random) -> Entry:
    """The first entry of a room whose creator takes seat 0."""
    entry = open_room(config, seats, now, rng)
    entry.seat, entry.connection = 0, connection
    return entry


def open_room(config: RoomConfig, seats: list[Seat | None], now: int, rng: Random) -> Entry:
    seeds = [str(config.deal) if config.deal else rng.randbytes(16).hex() for _ in seats]
    return first_entry(config, seats, seeds, now)


def first_entry(config: RoomConfig, seats: list[Seat | None], seeds: list[str], now: int) -> Entry:
    table = game_for(config.rules, len(seats)).set_table(seeds)
    if any(scores := first_scores(config, seats)):
        table.tally = replace(table.tally, scores=tuple(scores))
    return Entry(
        at=now,
        action="create",
        opening=Opening(format=1, terms=config, seeds=seeds, piles=table.piles),
        phase=MODES[config.mode].first_phase,
        seats=seats,
        tally=table.tally,
        listed=config.policy.always_listed or None,
    )


def sit(room: Room, player: Seat, connection: str, now: int) -> Entry:
    """Take a free seat, or take one's own back. The connection is logged, so that any node can evict the older one."""
    entry = Entry(at=now, action="sit", seat=room.seat_of(player.player), connection=connection)
    if entry.seat is not None:
        entry.seats = room.seats_with(entry.seat, name=player.name, program=player.program)
        entry.clock = mode_of(room).clock_on_return(room, now)
    elif player.bot or player.player in room.removed:  # A bot is given its seat, and never takes a free one.
        raise Refusal("room_full", text("refusal-removed"))
    elif None in room.seats and not room.result:
        entry.seat = room.seats.index(None)
        reseat(room, entry, entry.seat, player)
    else:
        raise Refusal("room_full", text("refusal-seats-taken"))
    if room.entries_by_seat[entry.seat] >= MOST_ENTRIES + ENTRIES_TO_LEAVE:
        raise Refusal("room_full", text("refusal-log-full"))
    return entry


def ready(room: Room, seat: int, entry: Entry, context: DecisionContext | None = None) -> None:
    if room.phase != "waiting":
        raise IllegalMove(text("refusal-already-started"))
    entry.seats = room.seats_with(seat, ready=True)
    _start_if_all_are_here(room, entry, context)


def reseat(room: Room, entry: Entry, index: int, player: Seat | None) -> Entry:
    """Fill a seat of the waiting room, or free it. In a club, that can change the head starts."""
    entry.seats = [player if other == index else seat for other, seat in enumerate(room.seats)]
    if (scores := tuple(first_scores(room.config, entry.seats))) != room.table.tally.scores:
        entry.tally = replace(room.table.tally, scores=scores)
    return entry


def all_ready(seats: list[Seat | None]) -> bool:
    return all(seat and seat.ready for seat in seats)


def start_countdown(room: Room, entry: Entry) -> None:
    entry.phase, entry.clock = "countdown", Clock(deadline=entry.at + room.config.countdown)


def _start_if_all_are_here(room: Room, entry: Entry, context: DecisionContext | None) -> None:
    """A player who is ready and has dropped out is waited for. A deadline starts the countdown on their return."""
    is_anyone_away = context and any(context.has_been_away(seat, WITHDRAW_AFTER) for seat in range(len(room.seats)))
    if all_ready(entry.seats or room.seats) and (room.config.rules.no_clock or not is_anyone_away):
        start_countdown(room, entry)
