"""Another game with the same players: offering it, agreeing to it and opening it."""

from collections.abc import Sequence
from random import Random

from solitaire_protocol.commands import LAST_DEAL, Rematch
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Seat
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.anonymity import ANONYMOUS, people_in
from solitaire_server.rooms.config import ClubTerms, RoomConfig
from solitaire_server.rooms.entries import Entry
from solitaire_server.rooms.house_rules import head_start, match
from solitaire_server.rooms.modes import mode_of
from solitaire_server.rooms.options import seat_counts
from solitaire_server.rooms.play import end
from solitaire_server.rooms.seating import open_room
from solitaire_server.rooms.state import Room
from solitaire_server.text import text


def offer_rematch(room: Room, seat: int, command: Rematch, entry: Entry, away_since: Sequence[int | None] = ()) -> None:
    if not mode_of(room).has_rivals:
        raise IllegalMove(text("refusal-no-solo-rematch"))
    if room.config.tournament:
        raise IllegalMove(text("refusal-tournament-no-rematch"))
    without = command.without if command.offer else None
    starts_over = without and room.phase == "waiting" and room.config.is_rematch
    if room.phase != "finished" and not starts_over:
        raise IllegalMove(text("refusal-rematch-too-soon"))
    if without:
        entry.without = _absent(room, without, away_since)
    if starts_over:
        _start_over(room, entry)
        return
    if not (room.dealt or room.config.is_rematch):
        raise IllegalMove(text("refusal-called-off"))
    if (own := room.seats[seat]) and own.player.startswith(ANONYMOUS):
        raise IllegalMove(text("refusal-deleted"))
    if room.next_room:
        raise Refusal("not_playing", text("refusal-rematch-begun", room=room.next_room))
    entry.seats = room.seats_with(seat, rematch=command.offer)


def _absent(room: Room, seats: list[int], away_since: Sequence[int | None]) -> list[int]:
    absent = [seat for seat, since in enumerate(away_since) if since is not None and seat in seats]
    if set(absent) != set(seats):
        raise IllegalMove(text("refusal-not-away"))
    if sum(map(bool, room.seats)) - len(absent) not in seat_counts(room.config.mode, room.config.rules):
        raise IllegalMove(text("refusal-too-few-for-rematch"))
    return absent


def _start_over(room: Room, entry: Entry) -> None:
    """Somebody has not come to the rematch. It is called off, and those who were ready for it offer another."""
    entry.seats = [
        seat and seat.model_copy(update={"rematch": seat.ready or index == entry.seat})
        for index, seat in enumerate(room.seats)
    ]
    end(room, entry, [], "called_off")


def _in_rematch(room: Room) -> dict[int, Seat]:
    return {index: seat for index, seat in enumerate(room.seats) if seat and index not in room.rematch_without}


def asking_for_rematch(room: Room) -> dict[int, Seat]:
    """The people who are waiting for an answer."""
    return {index: seat for index, seat in people_in(room.seats).items() if seat.rematch and not room.next_room}


def rematch_agreed(room: Room) -> bool:
    return bool(room.result) and not room.next_room and all(seat.rematch for seat in _in_rematch(room).values())


def may_redirect_spectators(room: Room, player: str) -> bool:
    """Whether this player can take the room's spectators along to a game of their choice."""
    is_alone = not mode_of(room).has_rivals and room.seat_of(player) is not None
    return is_alone and room.phase == "finished" and not room.next_room


def open_rematch(room: Room, now: int, rng: Random, club: ClubTerms | None = None) -> Entry:
    """The first entry of the next room: the same players and rules, and new cards. It is never rated."""
    players, no_clock = _in_rematch(room), room.config.rules.no_clock
    config = _next_config(room, list(players), club, rng)
    seats: list[Seat | None] = [
        Seat(player=seat.player, name=seat.name, bot=seat.bot, program=seat.program, ready=bool(seat.bot) or no_clock)
        for seat in players.values()
    ]
    first = open_room(config, seats, now, rng)
    first.listed = room.listed or None
    return first


def _next_config(room: Room, seats: list[int], club: ClubTerms | None, rng: Random) -> RoomConfig:
    old = room.config
    handicap = room.handicap or [0] * len(room.seats)
    if club and club.adjusts and room.result:
        handicap = head_start.adjusted(handicap, room.result.winners)
    kept = [handicap[seat] for seat in seats]
    return RoomConfig(
        mode=old.mode,
        rules=old.rules,
        deal=old.deal and rng.randint(1, LAST_DEAL),
        countdown=old.countdown,
        series=[room.series[seat] for seat in seats],
        handicap=kept if any(kept) else None,
        match=match.for_next_room(room, seats),
        club=club,
    )
