"""The messages about tournaments, and their parts."""

from typing import Literal

from solitaire_protocol.clubs import Person
from solitaire_protocol.table import Level, Model, Rules, TournamentPhase
from solitaire_protocol.versions import Open

Status = Literal["waiting", "playing", "between_games", "sitting_out", "removed"]
"""`waiting` for a game, which they have asked for. After each game a player is `between_games` until they ask again."""
Awaited = Literal["start", "rival", "new_rival"]
"""With `new_rival` somebody is free, but one of the two has just played the other."""


class Standing(Model):
    player: str
    name: str
    namesake: int | None
    """If another player has this name: which of them this is, from 1, in the order of joining."""
    bot: Open[Level] | None
    place: int
    """From 1, by points, then wins, then cards. Players who are level in all three share one. 0 for one removed."""
    points: int
    played: int
    won: int
    """Outright."""
    cards: int
    """Played to the foundations, in all their games."""
    status: Open[Status]
    program: bool = False
    """As in `Seat`."""


class OwnPart(Model):
    standing: Standing
    since: int
    """When their `status` last changed."""
    awaits: Open[Awaited] | None
    room: str | None
    """Their game, once it can be joined."""
    missed: bool
    """They are sitting out because they did not turn up for a game."""


class TournamentGame(Model):
    room: str
    seats: list[Person]
    scores: list[int]


class TournamentResult(TournamentGame):
    finished_at: int
    winners: list[int]
    dealt: bool
    """If not, somebody did not turn up, and there is no replay."""


class TournamentForOne(Model):
    """The fields of a `tournament` that differ from one receiver to the next."""

    id: int | None = None
    """Left out if it answers nothing."""
    at: int
    own: OwnPart | None
    """Null for one who has not joined as a player."""
    key: str | None
    """For an organiser: the secret that makes another player one too."""
    removed: list[Person]
    """For an organiser."""


class TournamentForAll(Model):
    type: Literal["tournament"] = "tournament"
    code: str
    name: str
    rules: Rules
    minutes: int
    phase: Open[TournamentPhase]
    """It is `playing` until the time is up and the last game has ended."""
    ends_at: int | None
    """Once it has started: from when nobody is paired."""
    was_ended: bool
    """By an organiser, so that no time can be added."""
    kept_until: int
    club_id: str | None
    size: int
    """How many rows the whole standings have."""
    standings: list[Standing]
    """The first of them, as `join_tournament` has asked."""
    running: int
    """How many games are in progress."""
    games: list[TournamentGame]
    """The closest of those that have been dealt, as many as `join_tournament` has asked for."""
    played: int
    """How many games have a result."""


class Tournament(TournamentForOne, TournamentForAll):
    """It answers most commands about a tournament, and comes again without an `id` when it changes."""


class TournamentResults(Model):
    type: Literal["tournament_results"] = "tournament_results"
    id: int
    games: list[TournamentResult]
    """Up to 20, the latest first."""
    page: int
    pages: int


class TournamentLink(Model):
    code: str
    name: str
    created_at: int
    joined_at: int
    """Or when they became an organiser."""


class Tournaments(Model):
    type: Literal["tournaments"] = "tournaments"
    id: int
    tournaments: list[TournamentLink]
    """The latest first."""


TournamentNews = Tournament | TournamentResults | Tournaments
