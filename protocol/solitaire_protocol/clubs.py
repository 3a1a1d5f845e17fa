"""The messages about clubs, and their parts."""

from operator import not_
from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Level, Match, Mode, Model, Phase, Reason, Rules, TournamentPhase
from solitaire_protocol.text import Phrase
from solitaire_protocol.versions import Open

Outcome = Literal["won", "lost", "tied"]


class Person(Model):
    """A member, a bot, or with neither `player` nor `bot`, a guest or a former member."""

    player: str | None = None
    name: str = ""
    """Empty for a guest or a former member."""
    namesake: int | None = None
    """If another member has this name: which of them this is, from 1, in the order of joining."""
    bot: Open[Level] | None = None
    program: bool = Field(default=False, exclude_if=not_)
    """As in `Seat`. Left out unless it is true."""


class ClubMember(Model):
    player: str
    name: str
    namesake: int | None
    """As in `Person`."""
    played: int
    won: int
    """Outright."""
    matches_won: int
    head_start: int
    """Over the member who has the least. At a table, each gets theirs less the least there, up to 40."""
    here: bool
    """A connection of theirs follows the club."""
    program: bool = False
    """As in `Seat`."""


class ClubRules(Model):
    mode: Open[Mode]
    rules: Rules
    seats: int
    wins: int | None = None
    points: int | None = None
    """With `wins` or `points`, a match is played to that many."""


class ClubGame(Model):
    """A waiting room with somebody in it, or a game that is under way. A finished one is listed while it is the last
    round of an undecided match, or somebody asks for a rematch."""

    room: str
    opened_at: int
    mode: Open[Mode]
    rules: Rules
    phase: Open[Phase]
    seats: list[Person | None]
    """A free seat is null."""
    turn: int | None
    """In a game of turns with no clock."""
    match: Match | None
    """Without its `rounds`."""
    asking: list[int]
    """The seats that have asked for the next round, or a rematch."""
    removed: list[str]
    """The players who cannot take its free seats."""


class ClubResult(Model):
    room: str
    finished_at: int
    mode: Open[Mode]
    rules: Rules
    seats: list[Person]
    scores: list[int]
    handicap: list[int]
    winners: list[int]
    reason: Open[Reason]
    match: Match | None
    """As it stood after this round, without its `rounds`."""
    has_replay: bool


class ClubTournament(Model):
    code: str
    name: str
    phase: Open[TournamentPhase]
    at: int
    """When it started, or until then, when it was made."""
    size: int
    """Once it has finished, how many were in its standings."""
    winners: list[Person]
    """They have their names even if they are no members."""
    has_page: bool = True
    """Its standings and replays are still kept."""


class ClubSummary(Model):
    club_id: str
    code: str
    name: str
    name_text: Phrase | None = None
    """As in `Club`."""
    size: int
    here: list[Person]
    games: list[ClubGame]
    """The latest first."""


class Meeting(Model):
    at: int
    outcome: Open[Outcome]


class Club(Model):
    type: Literal["club"] = "club"
    id: int | None = None
    """Left out if it answers nothing."""
    at: int
    club_id: str
    """It stays when the code changes, and lets nobody in."""
    code: str
    name: str
    is_named: bool
    """If not, `name` is made of the members' names."""
    name_text: Phrase | None = None
    """Such a name, for a client that words it in its own language."""
    founder: str
    members: list[ClubMember]
    """By wins, and then by the fewest games."""
    saved: ClubRules
    adjusts: bool
    """After each game the winner gives a point of head start to each rival."""
    room: str | None
    """The first of `games` that is not over."""
    games: list[ClubGame]
    """The latest first."""
    played: int
    recent: list[ClubResult]
    """The last 20, the latest first."""
    tournaments: list[ClubTournament] = Field(default_factory=list)
    """Those that are on or to come, and those that had a winner. The last 100, the latest first."""


class ClubClosed(Model):
    """No more comes of a club: it has ended, or its code has changed and the receiver is no member."""

    type: Literal["club_closed"] = "club_closed"
    club_id: str


class Clubs(Model):
    type: Literal["clubs"] = "clubs"
    id: int
    clubs: list[ClubSummary]
    """The last used first."""


class HeadToHead(Model):
    """From `player`'s side. At a larger table, a game that neither won is a tie between them."""

    type: Literal["head_to_head"] = "head_to_head"
    id: int
    player: str
    rival: str
    won: int
    lost: int
    tied: int
    meetings: list[Meeting]
    """The last 200, the oldest first."""


ClubNews = Club | ClubClosed | Clubs | HeadToHead
