"""The tournaments that a player has organised or played in: their way back, and a deletion's way to them."""

from pydantic import Field

from solitaire_server.formats import Stored
from solitaire_server.players.keys import profile
from solitaire_server.store import Store
from solitaire_server.store.records import Record
from solitaire_server.tournaments.state import Tournament

KEY = "tournaments"
MOST_KEPT = 400


class Noted(Stored):
    name: str
    created_at: int
    joined_at: int
    club: str | None


class OwnTournaments(Record):
    by_code: dict[str, Noted] = Field(default_factory=dict)
    """The earliest first."""


async def own_tournaments(store: Store, player: str) -> dict[str, Noted]:
    return (await OwnTournaments.get(store, profile(player), KEY) or OwnTournaments()).by_code


async def note_tournament(store: Store, player: str, tournament: Tournament, now: int) -> None:
    opening = tournament.opening
    noted = Noted(name=opening.tournament, created_at=opening.at, joined_at=now, club=opening.club)

    def note(own: OwnTournaments) -> None:
        own.by_code = dict([*(own.by_code | {tournament.code: noted}).items()][-MOST_KEPT:])

    await OwnTournaments.change(store, profile(player), KEY, note)
