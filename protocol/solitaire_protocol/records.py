"""What the server remembers of a player's games."""

from datetime import date
from typing import Literal

from solitaire_protocol.table import Match, Mode, Model, Reason, Rules
from solitaire_protocol.versions import Open

Stake = Literal["here", "elsewhere"]
Unranked = Literal["hidden", "banned", "program"]
"""Why a player is on neither the leaderboard nor a daily list."""
Unlisted = Literal[
    "not_daily",
    "late",
    "already_listed",
    "assisted",
    "played_elsewhere",
    "helped_elsewhere",
    "damaged",
    "unranked",
    "offline",
]


class RatingChange(Model):
    points: int
    doubt: int
    """The standard deviation of the rating afterwards."""


class GameRecord(Model):
    """One finished game, from one player's side."""

    room: str
    mode: Open[Mode]
    rules: Rules
    deal: int | None
    daily: date | None = None
    finished_at: int
    won: bool
    tied: bool = False
    """The win was shared."""
    reason: Open[Reason]
    milliseconds: int
    score: int
    moves: int
    assisted: bool
    rivals: list[str]
    """The names in the other seats."""
    against_bots: bool = False
    rating: RatingChange | None = None
    offline: bool = False
    """Part of it was played with no connection, so its time is the client's word."""


class Summary(Model):
    """A player's solo games of one kind."""

    rules: Rules
    """Those of the latest game. Games are of one kind if they have the same game, draw, suits and strictness."""
    played: int
    won: int
    assisted_wins: int
    streak: int
    best_streak: int
    best_time: int | None
    """Of an unassisted win that was not played offline, in milliseconds."""
    best_score: int | None
    """Of an unassisted game under standard scoring, unless it was timed and played offline."""
    vegas_total: int | None
    recent: list[GameRecord]
    """The last 30, oldest first."""


class RatingPoint(Model):
    at: int
    rating: int


class RaceSummary(Model):
    """A player's games against others."""

    played: int
    won: int
    """Outright."""
    played_bots: int
    """Of those played, how many had only bots in the other seats."""
    won_bots: int
    rating: int
    provisional: bool
    ratings: list[RatingPoint]
    """After each of the last 200 rated games, oldest first."""


class Unfinished(Model):
    """A game that the player can go back to."""

    room: str
    mode: Open[Mode]
    rules: Rules
    deal: int | None
    daily: date | None
    moves: int
    changed_at: int
    own_turn: bool | None = None
    """In a game of turns that has been dealt."""


class Sequel(Model):
    """A finished game that may go on: the last round of an undecided match, or a game whose rematch is on offer."""

    room: str
    mode: Open[Mode]
    rules: Rules
    match: Match | None
    """Without its `rounds`."""
    asking: list[str]
    """The names of the rivals who have asked for the next game, unless the player has too."""


class DailyWin(Model):
    """An unassisted first attempt at a daily deal, begun on its day."""

    player: str
    name: str
    milliseconds: int
    """From the first move to the last, pauses included."""
    moves: int
    place: int = 0
    """Counted from 1. Equal results share one."""
