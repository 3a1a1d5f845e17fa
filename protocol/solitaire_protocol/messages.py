"""What the server sends."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from solitaire_protocol.advice import Assessment, Hint
from solitaire_protocol.clubs import ClubNews
from solitaire_protocol.commands import ActName
from solitaire_protocol.lobby import Leader, Listing
from solitaire_protocol.moves import Step, legal_moves
from solitaire_protocol.records import (
    DailyWin,
    GameRecord,
    RaceSummary,
    Sequel,
    Stake,
    Summary,
    Unfinished,
    Unlisted,
    Unranked,
)
from solitaire_protocol.replay import Replay
from solitaire_protocol.review import Review, TrendPoint
from solitaire_protocol.table import (
    Clock,
    Fate,
    Mark,
    Match,
    Mode,
    Model,
    Offer,
    Phase,
    PileRule,
    Piles,
    RatingResult,
    Reaction,
    Result,
    Rules,
    Seat,
    Source,
    Transfer,
    Unrated,
)
from solitaire_protocol.text import Params, Sentence
from solitaire_protocol.tournaments import TournamentLink, TournamentNews
from solitaire_protocol.versions import TOLERANT, Open

Code = Literal[
    "illegal_move",
    "duplicate",
    "not_seated",
    "not_playing",
    "no_such_room",
    "room_full",
    "bad_message",
    "replaced",
    "rate_limited",
    "unavailable",
]

Happening = Literal[
    "create", "sit", "leave", "deal", "warn", "stall", "pause", "resume", "move_on", "call_off", "time_out"
]
Action = Literal[ActName, "move", "rematch", "react", "publish", "assess", Happening]


class Welcome(Model):
    type: Literal["welcome"] = "welcome"
    player: str
    token: str
    """The player's secret. Sending it in a later hello, to any node, makes them the same player."""
    name: str


class Snapshot(Model):
    """The whole room, as anyone may see it. It replaces all that the client knows."""

    type: Literal["snapshot"] = "snapshot"
    id: int | None = None
    room: str
    seq: int
    at: int
    """The server's time, in milliseconds since 1970."""
    seat: int | None
    last_id: int
    """The last command that this seat applied. Go on with higher ids."""
    mode: Open[Mode]
    rules: Rules
    deal: int | None
    winnable: bool
    """The deal was chosen because the solver has won it."""
    daily: date | None
    source: Open[Source] = "invitation"
    """Where the room came from."""
    rated: bool
    listed: bool
    reserved: bool = False
    """The seats are kept for the players in them, however long they are away."""
    seed_hash: str | None
    """With secret seeds: the SHA-256 of them, joined by spaces. It binds the server to the deal beforehand."""
    seeds: list[str] | None
    """Once the game is over."""
    pile_rules: dict[str, PileRule]
    phase: Open[Phase]
    turn: int | None
    """Whose turn it is, in a game of turns."""
    seats: list[Seat | None]
    """A free seat is null."""
    piles: Piles
    scores: list[int]
    scored_at: int
    """Under timed scoring, the second of the game up to which `scores` has been charged for time."""
    turnovers: list[int]
    """How often each seat has turned its waste over."""
    clock: Clock
    offers: list[Open[Offer]]
    """The solo commands that would be accepted now."""
    moves: int
    """How many times cards have been moved, drawn or taken back."""
    assisted: bool
    offline: bool = False
    """Part of this solo game was played with no connection, so the server could not time it."""
    result: Result | None
    fates: list[Open[Fate] | None] = Field(default_factory=list)
    """Once the game is over, each seat's. Null for a seat that was still playing."""
    ratings: list[RatingResult | None] = Field(default_factory=list)
    """Once a race has changed ratings, each seat's. Null for a player who has deleted theirs."""
    unrated: Open[Unrated] | None = None
    timeline: list[Mark]
    """How the scores of a finished race came about."""
    series: list[int]
    """Each seat's wins in this run of rematches, this game included once it is over."""
    next_room: str | None
    """Where the rematch is, or a match's next round."""
    handicap: list[int] = Field(default_factory=list)
    """Each seat's head start, or empty if nobody has one."""
    match: Match | None = None
    shifts: int = 0
    """How many shifts there have been since the last progress."""
    removed: list[str] = Field(default_factory=list)
    """The players whom the room's creator has unseated."""
    club_id: str | None = None
    """The club that the game counts for. Its members find the code in their `clubs`."""
    adjusts: bool = False
    """The head starts move by a point after each game."""
    tournament: str | None = None
    """The code of the tournament that the game counts for."""

    def legal_moves(self) -> list[Step]:
        """What the server would accept from this snapshot's seat now."""
        return legal_moves(self)


class Event(Model):
    """One stored change. Apply `piles`, then `transfers`; any other field replaces the snapshot's."""

    type: Literal["event"] = "event"
    seq: int
    at: int
    action: Open[Action]
    seat: int | None = None
    """Who acted. Unlike the snapshot's `seat`, this is not the receiver's own."""
    id: int | None = None
    transfers: list[Transfer] | None = None
    piles: Piles | None = None
    phase: Open[Phase] | None = None
    turn: int | None = None
    seats: list[Seat | None] | None = None
    scores: list[int] | None = None
    scored_at: int | None = None
    turnovers: list[int] | None = None
    clock: Clock | None = None
    offers: list[Open[Offer]] | None = None
    moves: int | None = None
    assisted: bool | None = None
    offline: bool | None = None
    result: Result | None = None
    fates: list[Open[Fate] | None] | None = None
    ratings: list[RatingResult | None] | None = None
    unrated: Open[Unrated] | None = None
    timeline: list[Mark] | None = None
    series: list[int] | None = None
    next_room: str | None = None
    reaction: Open[Reaction] | None = None
    hint: Hint | None = None
    listed: bool | None = None
    seeds: list[str] | None = None
    handicap: list[int] | None = None
    match: Match | None = None
    shifts: int | None = None
    """Above 0, the `transfers` end with a shift."""
    removed: list[str] | None = None
    club_id: str | None = None


class Presence(Model):
    """Who is connected. It follows each snapshot, and comes again when it changes."""

    type: Literal["presence"] = "presence"
    away_since: list[int | None]
    """For each seat, when it lost its connection; null while it is connected or free."""
    claim_after: int
    """After this many milliseconds away, a seat has left: it is not waited for, and the game can be claimed."""
    spectators: int
    round_trips: list[int | None] = Field(default_factory=list)
    """For each seat, the milliseconds that its client reports, if they are 250 or more. Empty if none is so poor."""


class Statistics(Model):
    type: Literal["statistics"] = "statistics"
    id: int
    solo: list[Summary]
    races: RaceSummary
    unfinished: list[Unfinished]
    """The latest first."""
    name: str = ""
    """The player's. After `forget` it is a new one."""
    sequels: list[Sequel] = Field(default_factory=list)
    """Of the last eight days, the latest first. An offer of a rematch is known only in a game with no clock."""
    tournament: TournamentLink | None = None
    """The last that the player has joined or organised, if that was within eight hours."""


class Renamed(Model):
    type: Literal["renamed"] = "renamed"
    id: int
    name: str
    """As the server has tidied it."""


class Reported(Model):
    """The host has the report. A repeat gets the same answer, and counts once."""

    type: Literal["reported"] = "reported"
    id: int


class History(Model):
    type: Literal["history"] = "history"
    id: int
    games: list[GameRecord]
    """The latest first."""
    page: int = 1
    pages: int = 1


class Assessed(Model):
    type: Literal["assessed"] = "assessed"
    id: int
    at_move: int
    """The room's `moves` when the solver was asked. If that has changed, the answer is about an earlier position."""
    assessment: Assessment


class Calendar(Model):
    type: Literal["calendar"] = "calendar"
    id: int
    at: int
    today: date
    first_day: date
    """The earliest that can be played."""
    won: list[date]
    streak: int
    best: list[DailyWin]
    unfinished: list[Unfinished]
    own: DailyWin | None = None
    """The player who asked, wherever they stand, if the day's list has them."""
    players: int = 0
    """How many it has."""
    unranked: Open[Unranked] | None = None
    """Why no list has the player who asked, whatever they win."""


class Placing(Model):
    """How a game stands with the daily list. For a deal that has nothing to do with it, nothing is set."""

    type: Literal["placing"] = "placing"
    id: int
    stake: Open[Stake] | None = None
    """Where a place can still be won with this deal. If `elsewhere`, any move or help in this game forfeits it."""
    win: DailyWin | None = None
    """This game, if it is listed."""
    players: int = 0
    """With `win`: how many the list has."""
    unlisted: Open[Unlisted] | None = None
    """Why this game, which has been won, is not."""


class Seeking(Model):
    type: Literal["seeking"] = "seeking"
    id: int
    queued: bool
    searching: int = 0
    """If `queued`, how many are searching for this draw, the player included."""


class QueueSize(Model):
    """A later value of `seeking`'s count. It comes every two seconds at most, and never under protocol 1."""

    type: Literal["queue_size"] = "queue_size"
    searching: int


class Matched(Model):
    """A race is waiting. Unless both players are ready within ten seconds, it ends as `called_off`.

    In a tournament, a player who was ready and there then wins it.
    """

    type: Literal["matched"] = "matched"
    room: str


class Live(Model):
    type: Literal["live"] = "live"
    id: int
    rooms: list[Listing]
    page: int
    pages: int


class Leaderboard(Model):
    type: Literal["leaderboard"] = "leaderboard"
    id: int
    leaders: list[Leader]
    own: Leader | None = None
    """The player who asked, wherever they stand, if they have a rating."""
    players: int = 0
    """How many it has in all."""
    unranked: Open[Unranked] | None = None
    """Why it does not have the player who asked, whatever their rating."""


class Recording(Model):
    type: Literal["recording"] = "recording"
    id: int
    replay: Replay


class Reviewed(Model):
    type: Literal["reviewed"] = "reviewed"
    id: int
    review: Review


class RaceTrend(Model):
    type: Literal["trend"] = "trend"
    id: int
    races: list[TrendPoint]
    """Up to 30, the oldest first."""


class Pong(Model):
    type: Literal["pong"] = "pong"
    id: int
    at: int


class Refused(Model):
    type: Literal["refused"] = "refused"
    id: int
    code: Open[Code]
    message: str
    """In English."""
    key: str = ""
    """Names the sentence in the catalogue. It is empty if there is only the English."""
    params: Params = Field(default_factory=dict)


class Error(Model):
    """A fault that has no `id` to answer."""

    type: Literal["error"] = "error"
    code: Open[Code]
    message: str
    """In English."""
    key: str = ""
    """Names the sentence in the catalogue. It is empty if there is only the English."""
    params: Params = Field(default_factory=dict)


Report = Statistics | History | Renamed | Reported | Calendar | Placing | Live | Leaderboard | Recording
Advice = Assessed | Reviewed | RaceTrend
QuickMatch = Seeking | QueueSize | Matched
GroupNews = ClubNews | TournamentNews
Message = Welcome | Snapshot | Event | Presence | Advice | QuickMatch | Report | GroupNews | Pong | Refused | Error

MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def decode(frame: str | bytes) -> Message | None:
    """As protocol 2 asks: unknown values of enumerated fields are kept, and an unknown type of message gives None."""
    try:
        return MESSAGE.validate_json(frame, context=TOLERANT)
    except ValidationError as error:
        if error.errors()[0]["type"] == "union_tag_invalid":
            return None
        raise


def encode(message: Message) -> bytes:
    """One frame. An event leaves out what has not changed, and a club that answers nothing its `id`."""
    if message.type == "club" and message.id is None:
        return message.__pydantic_serializer__.to_json(message, exclude={"id"})
    return message.__pydantic_serializer__.to_json(message, exclude_none=message.type == "event")


class Refusal(Exception):
    """A command was turned down, and changed nothing."""

    def __init__(self, code: Code, message: str) -> None:
        """If the message is a `Sentence`, the refusal also has its `key` and `params`."""
        super().__init__(message)
        why = Sentence.of(message)
        self.code = code
        self.message, self.key, self.params = str(message), why.key, why.params

    @staticmethod
    def from_message(told: Refused | Error) -> "Refusal":
        return Refusal(told.code, Sentence(told.message, told.key, told.params))

    def as_answer(self, command_id: int) -> Refused:
        return Refused(id=command_id, code=self.code, message=self.message, key=self.key, params=self.params)

    def as_error(self) -> Error:
        return Error(code=self.code, message=self.message, key=self.key, params=self.params)
