"""Opening a room, taking a seat and getting ready."""

from random import Random

from solitaire_protocol.commands import LAST_DEAL, Create, Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Clock, Rules, Seat
from solitaire_server.engine import game_for
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.entry import Entry, Opening, Terms
from solitaire_server.rooms.room import ENTRIES_TO_LEAVE, MOST_ENTRIES, Room


def create(command: Create, host: Seat, connection: str, now: int, countdown: int, chance: Random) -> Entry:
    """A room's first entry."""
    solo = command.mode == "solo"
    seats = command.seats or (1 if solo else 2)
    if solo != (seats == 1):
        raise _bad("seats", "solo has one seat, and a race has more")
    rules = _solo_rules(command.rules) if solo else _race_rules(command.rules)
    # A deal number can be found from the first seven cards, so a race gets secret seeds unless it asks for one.
    deal = command.deal or (chance.randint(1, LAST_DEAL) if solo else None)
    terms = Terms(mode=command.mode, rules=rules, deal=deal, countdown=countdown)
    entry = open_room(terms, [host, *[None] * (seats - 1)], now, chance)
    entry.seat, entry.connection = 0, connection
    return entry


def open_room(terms: Terms, seats: list[Seat | None], now: int, chance: Random) -> Entry:
    seeds = [str(terms.deal) if terms.deal else chance.randbytes(16).hex() for _ in seats]
    table = game_for(terms.rules, len(seats)).set_table(seeds)
    return Entry(
        at=now,
        action="create",
        opening=Opening(format=1, terms=terms, seeds=seeds, piles=table.piles),
        phase="playing" if terms.mode == "solo" else "waiting",
        seats=seats,
        tally=table.tally,
    )


def sit(room: Room, player: Seat, connection: str, now: int) -> Entry:
    """Take a free seat, or take one's own back. Logging the connection fences out the older one, on any node."""
    entry = Entry(at=now, action="sit", seat=room.seat_of(player.player), connection=connection)
    if entry.seat is not None:
        entry.seats = room.seats_with(entry.seat, name=player.name)
        if room.is_solo and room.phase == "playing" and room.moves and room.clock.since is None:
            entry.clock = Clock(elapsed=room.clock.elapsed, since=now)
    elif None in room.seats:
        entry.seat, entry.seats = room.seats.index(None), room.seats.copy()
        entry.seats[entry.seat] = player
    else:
        raise Refusal("room_full", "Every seat in this room is taken. You can still watch.")
    if room.entries_by_seat[entry.seat] >= MOST_ENTRIES + ENTRIES_TO_LEAVE:
        raise Refusal("room_full", "This game's log is full. You can still watch.")
    return entry


def ready(room: Room, seat: int, entry: Entry) -> None:
    if room.phase != "waiting":
        raise IllegalMove("The game has already started.")
    entry.seats = room.seats_with(seat, ready=True)
    if all(other and other.ready for other in entry.seats):
        entry.phase, entry.clock = "countdown", Clock(deadline=entry.at + room.terms.countdown)


def _solo_rules(asked: Options) -> Rules:
    draw, scoring = asked.draw or 1, asked.scoring or "standard"
    if asked.timed and scoring != "standard":
        raise _bad("rules.timed", "only standard scoring can be timed")
    as_in_vegas = scoring == "vegas" and "passes" not in asked.model_fields_set
    return Rules(
        game=asked.game,
        draw=draw,
        passes=draw if as_in_vegas else asked.passes,
        take_back=asked.take_back is not False,
        scoring=scoring,
        timed=bool(asked.timed),
    )


def _race_rules(asked: Options) -> Rules:
    if asked.take_back:
        raise _bad("rules.take_back", "no card comes back from a shared foundation")
    if asked.timed or asked.scoring not in (None, "standard"):
        raise _bad("rules.timed" if asked.timed else "rules.scoring", "a race scores one point for each card")
    return _solo_rules(asked).model_copy(update={"take_back": False})


def _bad(field: str, reason: str) -> Refusal:
    return Refusal("bad_message", f"{field}: {reason}.")
