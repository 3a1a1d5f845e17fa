"""The rules of a tournament. Each function gives the changes that it decides on, or raises a refusal, and does no I/O.

Asking again for what is so already changes nothing, so a command whose answer was lost can be repeated.
"""

from collections.abc import Callable
from hmac import compare_digest

from solitaire_protocol.commands import ChangeTournament
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Level
from solitaire_server.engine.piles import IllegalMove
from solitaire_server.rooms.state import Room
from solitaire_server.text import text
from solitaire_server.tournaments import entries
from solitaire_server.tournaments.entries import Change
from solitaire_server.tournaments.pairing import choose_pairs
from solitaire_server.tournaments.state import Entrant, Tournament

MOST_PLAYERS = 500
"""In the field, bots included."""
MOST_ENTRANTS = 2 * MOST_PLAYERS
"""With those who have been removed."""
MOST_BOTS = 20
MOST_ORGANISERS = 20
MOST_REQUESTS = 500
"""For a game, from one player."""
MOST_REVISIONS = 2_000
"""With the limits above, it bounds the log."""

Decision = Callable[[Tournament, int], list[Change]]
"""Given the time."""


# What players do.


def ask_for_game(player: str, tournament: Tournament, now: int) -> list[Change]:
    """Once the time is up it is no fault to ask, since the player cannot have known."""
    entrant = tournament.entrants.get(player)
    if entrant and entrant.is_removed:
        raise Refusal("room_full", text("refusal-tournament-removed"))
    if tournament.is_out_of_time(now) or (entrant and entrant.status in ("waiting", "playing")):
        return []
    if not entrant:
        _check_space(tournament)
    elif entrant.requests >= MOST_REQUESTS:
        raise IllegalMove(text("refusal-tournament-requests", most=MOST_REQUESTS))
    return [entries.Asked(player)]


def sit_out(player: str, tournament: Tournament, now: int) -> list[Change]:
    """A game that has been paired meanwhile stands."""
    if not (entrant := tournament.entrants.get(player)):
        raise Refusal("not_seated", text("refusal-tournament-not-in"))
    return [] if tournament.finished_at else _sitting_out(entrant)


def forget(player: str, tournament: Tournament, now: int) -> list[Change]:
    entrant = tournament.entrants.get(player)
    return [entries.Forgotten(player), *_sitting_out(entrant)] if entrant and not entrant.is_forgotten else []


# What organisers do.


def present_key(player: str, key: str, tournament: Tournament, now: int) -> list[Change]:
    if not compare_digest(key.strip().lower().encode(), tournament.opening.key.encode()):
        raise Refusal("not_seated", text("refusal-tournament-key"))
    if player in tournament.organisers:
        return []
    if len(tournament.organisers) >= MOST_ORGANISERS:
        raise Refusal("room_full", text("refusal-tournament-organisers", most=MOST_ORGANISERS))
    return [entries.MadeOrganiser(player)]


def start(player: str, tournament: Tournament, now: int) -> list[Change]:
    _check_organiser(tournament, player)
    if tournament.is_out_of_time(now):
        raise _over()
    return [] if tournament.started_at else [entries.Started()]


def end(player: str, tournament: Tournament, now: int) -> list[Change]:
    _check_organiser(tournament, player)
    if tournament.is_out_of_time(now):
        return []
    return [entries.Ended()] if tournament.games else [entries.Ended(), entries.Finished()]


def change(player: str, command: ChangeTournament, tournament: Tournament, now: int) -> list[Change]:
    _check_organiser(tournament, player)
    if (command.minutes or command.remove) and tournament.revisions >= MOST_REVISIONS:
        raise IllegalMove(text("refusal-tournament-revisions"))
    return [
        *(_retime(tournament, command.minutes) if command.minutes else []),
        *(_add_bot(tournament, command.add_bot, now) if command.add_bot else []),
        *(_remove(_entrant(tournament, command.remove)) if command.remove else []),
        *(_readmit(tournament, _entrant(tournament, command.readmit)) if command.readmit else []),
        *([*_stop(tournament), *end(player, tournament, now)] if command.stop_games else []),
    ]


# What time and games do.


def pass_time(new_code: Callable[[], str], tournament: Tournament, now: int) -> list[Change]:
    if tournament.phase != "playing":
        return []
    if tournament.is_out_of_time(now):
        return [] if tournament.games else [entries.Finished()]
    return [entries.Paired(new_code(), (one.player, other.player)) for one, other in choose_pairs(tournament, now)]


def count(room: Room, tournament: Tournament, now: int) -> list[Change]:
    if not (room.result and room.code in tournament.games):
        return []
    winners, seats = room.result.winners, range(len(room.seats))
    decks = [card[2] for pile in room.game.foundations for card in room.table.piles[pile]]
    cards = [decks.count(str(seat)) for seat in seats]
    absent = [] if room.dealt or room.result.by_organiser else [seat for seat in seats if seat not in winners]
    return [entries.Counted(room.code, winners, list(room.table.tally.scores), cards, absent)]


def void(room: str, tournament: Tournament, now: int) -> list[Change]:
    return [entries.Voided(room)] if room in tournament.games else []


def _sitting_out(entrant: Entrant) -> list[Change]:
    return [entries.SatOut(entrant.player)] if entrant.status in ("waiting", "between_games") else []


def _retime(tournament: Tournament, minutes: int) -> list[Change]:
    """Time can still be added while the last games are being played."""
    if tournament.ended_at or tournament.finished_at or tournament.is_stopped:
        raise _over()
    if tournament.started_at and minutes < tournament.minutes:
        raise IllegalMove(text("refusal-tournament-less-time", minutes=tournament.minutes))
    return [] if minutes == tournament.minutes else [entries.Retimed(minutes)]


def _add_bot(tournament: Tournament, level: Level, now: int) -> list[Change]:
    if tournament.is_out_of_time(now):
        raise _over()
    _check_space(tournament)
    if sum(bool(entrant.bot) for entrant in tournament.field) >= MOST_BOTS:
        raise Refusal("room_full", text("refusal-tournament-bots", most=MOST_BOTS))
    number = 1 + sum(bool(entrant.bot) for entrant in tournament.entrants.values())
    return [entries.Asked(f"bot_{number}", level)]


def _stop(tournament: Tournament) -> list[Change]:
    return [entries.Stopped()] if tournament.games and not tournament.is_stopped else []


def _remove(entrant: Entrant) -> list[Change]:
    """It is allowed afterwards too, since the standings last and a name can be changed."""
    return (
        [] if entrant.is_removed else [entries.Removed(entrant.player), *([] if entrant.bot else _sitting_out(entrant))]
    )


def _readmit(tournament: Tournament, entrant: Entrant) -> list[Change]:
    if entrant.is_removed and len(tournament.field) >= MOST_PLAYERS:
        raise _full()
    return [entries.Readmitted(entrant.player)] if entrant.is_removed else []


def _entrant(tournament: Tournament, player: str) -> Entrant:
    if player not in tournament.entrants:
        raise IllegalMove(text("refusal-tournament-no-such-player"))
    return tournament.entrants[player]


def _check_organiser(tournament: Tournament, player: str) -> None:
    if player not in tournament.organisers:
        raise Refusal("not_seated", text("refusal-tournament-only-organiser"))


def _check_space(tournament: Tournament) -> None:
    if len(tournament.field) >= MOST_PLAYERS or len(tournament.entrants) >= MOST_ENTRANTS:
        raise _full()


def _full() -> Refusal:
    return Refusal("room_full", text("refusal-tournament-full", most=MOST_PLAYERS))


def _over() -> Refusal:
    return Refusal("not_playing", text("refusal-tournament-over"))
