"""What the creator of a room may change while it waits. Each change withdraws everyone's Ready."""

from itertools import count
from random import Random

from solitaire_protocol.commands import AddBot, Configure, Create, Goal, Options, Unseat
from solitaire_protocol.table import Level, Seat
from solitaire_protocol.versions import can_read
from solitaire_server.engine.game import BadOption
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.config import RoomConfig
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.modes import MODES
from solitaire_server.rooms.options import bot_seat, config_for, seat_counts
from solitaire_server.rooms.seating import open_room, reseat
from solitaire_server.rooms.state import DecisionContext, Room
from solitaire_server.text import text

MOST_REMOVED = 20
"""How many unseated players a room remembers."""
MOST_HOST_ENTRIES = 500
"""Far fewer than for moves, since a change stores a whole table."""

HostCommand = AddBot | Configure | Unseat


def decide(room: Room, seat: int, command: HostCommand, entry: Entry, context: DecisionContext) -> None:
    if seat != 0 or room.config.policy.is_paired:
        raise IllegalMove(text("refusal-only-creator-adds-bots" if command.type == "add_bot" else "refusal-only-host"))
    if command.type == "add_bot" and all(room.seats):
        raise IllegalMove(text("refusal-no-free-seat"))
    if room.phase != "waiting":
        raise IllegalMove(text("refusal-already-started"))
    if room.config.match and room.config.match.played:
        raise IllegalMove(text("refusal-match-begun"))
    if room.entries_by_seat[0] >= MOST_HOST_ENTRIES:
        raise IllegalMove(text("refusal-too-many-changes"))
    match command:
        case AddBot():
            _add_bot(room, command.level, entry)
        case Unseat():
            _unseat(room, command.player, entry)
        case Configure():
            _configure(room, command, entry, context)
    entry.seats = [each and each.model_copy(update={"ready": bool(each.bot)}) for each in entry.seats or ()]


def _add_bot(room: Room, level: Level, entry: Entry) -> None:
    bots = (bot_seat(level, number, is_numbered=number > 1) for number in count(1))
    last_free = max(index for index, seat in enumerate(room.seats) if not seat)
    reseat(room, entry, last_free, next(bot for bot in bots if room.seat_of(bot.player) is None))


def _unseat(room: Room, player: str, entry: Entry) -> None:
    if not (index := room.seat_of(player)):
        raise IllegalMove(text("refusal-not-a-guest"))
    if (seat := room.seats[index]) and not seat.bot:
        entry.removed = [*room.removed, player][-MOST_REMOVED:]
    reseat(room, entry, index, None)


def _configure(room: Room, command: Configure, entry: Entry, context: DecisionContext) -> None:
    """The cards are shuffled again, since there may be more decks or fewer."""
    mode = command.mode or room.config.mode
    if not MODES[mode].has_rivals:
        raise BadOption("mode", text("refusal-option-not-solo"))
    size = command.seats or min(len(room.seats), seat_counts(mode, command.rules or room.config.rules)[-1])
    order = _order(room.seats, size)
    seats = [None if old is None else room.seats[old] for old in order]
    config = _new_config(room, command, order, context.rng)
    for index, seat in enumerate(room.seats):
        if seat and index in context.protocol_1 and not can_read(1, config):
            raise IllegalMove(text("refusal-option-older-client", name=seat.name, game=config.rules.game))
    first = open_room(config, seats, entry.at, context.rng)
    entry.opening, entry.seats, entry.tally = first.opening, first.seats, first.tally


def _order(seats: list[Seat | None], size: int) -> list[int | None]:
    """For each new seat, the old one that it is."""
    free = [index for index, seat in enumerate(seats) if not seat]
    if size < len(seats) - len(free):
        raise BadOption("seats", text("refusal-option-seats-taken", count=len(seats) - len(free)))
    dropped = free[::-1][: max(0, len(seats) - size)]
    return [*(index for index in range(len(seats)) if index not in dropped), *[None] * (size - len(seats))]


def _new_config(room: Room, command: Configure, order: list[int | None], rng: Random) -> RoomConfig:
    def reordered(values: list[int] | None) -> list[int]:
        return [values[old] if values and old is not None else 0 for old in order]

    old, given = room.config, command.model_fields_set
    goal = old.match and Goal(wins=old.match.wins, points=old.match.points)
    asked = Create(
        id=command.id,
        mode=command.mode or old.mode,
        rules=command.rules or Options(**old.rules.model_dump()),
        deal=old.deal,
        seats=len(order),
        handicap=command.handicap if "handicap" in given else reordered(room.handicap),
        match=command.match if "match" in given else goal,
    )
    new = config_for(asked, old.countdown, rng)
    new.series = old.series and reordered(room.series)
    new.club = old.club.model_copy(update={"head_starts": None}) if old.club and "handicap" in given else old.club
    return new
