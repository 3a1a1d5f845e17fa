"""A tournament as its log leaves it. Applying a change is mechanical; the rules are in `decisions.py`."""

from copy import copy
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from solitaire_protocol.table import Level, TournamentPhase
from solitaire_protocol.tournaments import Status
from solitaire_server.tournaments import entries
from solitaire_server.tournaments.entries import Change, Counted, Opening

WIN, SHARED_WIN = 2, 1


class Entrant(Struct, frozen=True, gc=False):
    player: str
    bot: Level | None = None
    status: Status = "waiting"
    """Apart from being removed, which a player can be during a game."""
    since: int = 0
    """When the status last changed."""
    room: str | None = None
    last_rival: str | None = None
    points: int = 0
    played: int = 0
    won: int = 0
    cards: int = 0
    requests: int = 0
    missed: bool = False
    is_removed: bool = False
    is_forgotten: bool = False

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.won, self.cards

    @property
    def is_free(self) -> bool:
        return self.status == "waiting" and not self.is_removed


class Game(NamedTuple):
    room: str
    players: tuple[str, str]
    paired_at: int


class FinishedGame(NamedTuple):
    players: tuple[str, str]
    at: int
    outcome: Counted


class Tournament:
    def __init__(self, code: str, opening: Opening) -> None:
        self.code = code
        self.opening = opening
        self.minutes = opening.minutes
        self.organisers = [opening.organiser]
        self.entrants: dict[str, Entrant] = {}
        """In the order of joining."""
        self.games: dict[str, Game] = {}
        """Those without a result, by room."""
        self.results: list[FinishedGame] = []
        self.changed_at = opening.at
        self.started_at: int | None = None
        self.ended_at: int | None = None
        self.finished_at: int | None = None
        self.is_stopped = False
        self.revisions = 0
        """How often an organiser has changed the minutes, or removed a player."""

    @property
    def phase(self) -> TournamentPhase:
        return "finished" if self.finished_at else "playing" if self.started_at else "waiting"

    @property
    def ends_at(self) -> int | None:
        return self.ended_at or (self.started_at and self.started_at + 60_000 * self.minutes)

    @property
    def field(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if not entrant.is_removed]

    def is_out_of_time(self, now: int) -> bool:
        """Whether pairing is over. Another node's clock may be a moment ahead of this one's."""
        return bool(self.finished_at or self.ended_at or (self.ends_at and now >= self.ends_at))

    def kept_until(self, keep: int) -> int:
        """`keep` is in seconds."""
        return (self.finished_at or self.changed_at) + 1000 * keep

    def ranking(self) -> list[Entrant]:
        """Those who are level stay in the order of joining."""
        return sorted(self.field, key=lambda entrant: entrant.merit, reverse=True)

    def game_of(self, player: str) -> Game | None:
        entrant = self.entrants.get(player)
        return self.games[entrant.room] if entrant and entrant.room else None

    def draft(self) -> Self:
        """A copy to apply changes to. The original stays as it is, so whoever is reading it can go on."""
        draft = copy(self)
        draft.entrants, draft.games, draft.results = self.entrants.copy(), self.games.copy(), self.results.copy()
        return draft

    def apply(self, change: Change, at: int) -> None:
        self.changed_at = at
        match change:
            case entries.Asked(player, bot):
                requests = self.entrants.setdefault(player, Entrant(player, bot)).requests + 1
                self._update(player, status="waiting", since=at, requests=requests, missed=False, is_forgotten=False)
            case entries.SatOut(player):
                self._update(player, status="sitting_out", since=at)
            case entries.Removed(player):
                self._update(player, is_removed=True)
                self.revisions += 1
            case entries.Readmitted(player):
                self._update(player, is_removed=False)
            case entries.Forgotten(player):
                self._update(player, is_forgotten=True)
            case entries.MadeOrganiser(player):
                self.organisers = [*self.organisers, player]
            case entries.Started():
                self.started_at = at
            case entries.Retimed(minutes):
                self.minutes, self.revisions = minutes, self.revisions + 1
            case entries.Ended():
                self.ended_at = at
            case entries.Stopped():
                self.is_stopped = True
            case entries.Paired(room, players):
                self.games[room] = Game(room, players, at)
                for player, rival in (players, players[::-1]):
                    self._update(player, status="playing", since=at, room=room, last_rival=rival)
            case entries.Counted():
                self._count(change, at)
            case entries.Voided(room):
                for player in self.games.pop(room).players:
                    self._update(player, status="waiting", since=at, room=None, last_rival=None)
            case entries.Finished():
                self.finished_at = at

    def _count(self, game: Counted, at: int) -> None:
        players = self.games.pop(game.room).players
        if game.winners:
            self.results.append(FinishedGame(players, at, game))
        for seat, player in enumerate(players):
            old, missed, has_won = self.entrants[player], seat in game.absent, game.winners == [seat]
            self._update(
                player,
                status="waiting" if old.bot else "sitting_out" if missed else "between_games",
                since=at,
                room=None,
                missed=missed,
                points=old.points + (WIN if has_won else SHARED_WIN if seat in game.winners else 0),
                played=old.played + bool(game.winners),
                won=old.won + has_won,
                cards=old.cards + game.cards[seat],
            )

    def _update(self, player: str, **changes: object) -> None:
        self.entrants[player] = replace(self.entrants[player], **changes)
