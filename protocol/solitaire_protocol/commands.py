"""What a client sends."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, model_validator

from solitaire_protocol.codes import tidy_code
from solitaire_protocol.table import Card, GameName, Level, Mode, Model, Reaction, Scoring
from solitaire_protocol.versions import Version

LAST_DEAL = 2**32 - 1
MOST_HEAD_START = 40
MOST_SEATS = 6
MOST_MINUTES = 480
LONGEST_GAME = 366 * 86_400_000

ActName = Literal["ready", "draw", "undo", "redo", "finish", "hint", "stuck", "resign", "claim"]
Complaint = Literal["name", "cheating", "stalling", "other"]
CommandId = Annotated[int, Field(strict=True, gt=0, lt=2**53)]
DealNumber = Annotated[int, Field(strict=True, ge=1, le=LAST_DEAL)]
PileName = Annotated[str, Field(max_length=16)]
RoomCode = Annotated[str, Field(max_length=300), AfterValidator(tidy_code)]
PlayerId = Annotated[str, Field(max_length=64)]
SeatCount = Annotated[int, Field(strict=True, ge=1, le=MOST_SEATS)]
Minutes = Annotated[int, Field(strict=True, ge=1, le=MOST_MINUTES)]
Handicap = list[Annotated[int, Field(strict=True, ge=0, le=MOST_HEAD_START)]]


class Hello(Model):
    """Opens every connection. Without a token that the server knows, the player is a new one."""

    type: Literal["hello"] = "hello"
    protocol: Version
    """With 2, the client undertakes to tolerate unknown values of every enumerated field."""
    name: str | None = None
    """It renames a known player, unless it is a name that has been replaced, or that `rename` would refuse."""
    token: str | None = None
    cookie: bool | None = None
    """With no `token`, use the one in the cookie of the socket's handshake, if it had one."""
    bot: bool | None = None
    """Declares a program, for good: it is labelled as one, is refused `seek`, and enters no ranking."""


class Numbered(Model):
    """A command that gets exactly one answer, which carries its `id`."""

    model_config = ConfigDict(extra="forbid")

    id: CommandId


class Options(Model):
    """The rules that a room's creator asks for. What is left out gets the default for the mode."""

    model_config = ConfigDict(extra="forbid")

    game: GameName = "klondike"
    draw: Literal[1, 3] | None = None
    passes: Literal[1, 3] | None = None
    """Null is unlimited. Left out, it is unlimited too, except under Vegas scoring."""
    take_back: bool | None = None
    scoring: Scoring | None = None
    timed: bool | None = None
    suits: Literal[1, 2, 4] | None = None
    strict: bool | None = None
    shift: bool | None = None
    no_clock: bool | None = None


class Goal(Model):
    """What a match is played to: so many `wins`, or so many `points`."""

    model_config = ConfigDict(extra="forbid")

    wins: Annotated[int, Field(strict=True, ge=1, le=25)] | None = None
    points: Annotated[int, Field(strict=True, ge=1, le=1000)] | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.wins is None) == (self.points is None):
            raise ValueError("give either wins or points")
        return self


class Create(Numbered):
    type: Literal["create"] = "create"
    mode: Mode
    rules: Options = Options()
    deal: DealNumber | None = None
    seats: SeatCount | None = None
    bot: Level | None = None
    """Bots take the other seats, and are always ready."""
    bots: Annotated[int, Field(strict=True, ge=1, lt=MOST_SEATS)] | None = None
    """With `bot`: how many of the other seats, so that the rest are left for people."""
    listed: bool = False
    """Show the game to anyone who looks for one to watch."""
    winnable: bool = False
    """Solo Klondike on a deal that the solver has won under these rules."""
    daily: date | Literal["today"] | None = None
    """The daily deal of a day in UTC."""
    after: RoomCode | None = None
    """One's own finished solo game, whose spectators are told that this is the `next_room`. Any other is ignored."""
    handicap: Handicap | None = None
    """Each seat's head start. The scores start there, and at Klondike the first to 52 wins."""
    match: Goal | None = None
    club: RoomCode | None = None
    """A club of one's own, for which the game counts. What is left out is taken from its saved rules."""


class Join(Numbered):
    type: Literal["join"] = "join"
    room: RoomCode
    role: Literal["player", "spectator"] | None = None
    """Left out, a player who has a seat takes it back, and anyone else watches."""


def _is_none(value: object) -> bool:
    return value is None


class Playing(Numbered):
    """What a solo client adds to a command if it plays ahead of the server. Other modes ignore it."""

    moves: Annotated[int, Field(strict=True, ge=0)] | None = Field(None, exclude_if=_is_none)
    """The game's `moves` in the position that the command is meant for. In any other, it is refused."""
    offline_at: Annotated[int, Field(strict=True, ge=0, le=LONGEST_GAME)] | None = Field(None, exclude_if=_is_none)
    """It was played with no connection, at this millisecond of the game. That marks the game as `offline`."""


class Move(Playing):
    """Pick up `card`, with the cards on it, and put it on a pile. `f` is any foundation that takes it."""

    type: Literal["move"] = "move"
    card: Card
    source: PileName = Field(alias="from")
    target: PileName = Field(alias="to")


class Act(Playing):
    """A seat's command that needs no more than its name.

    `draw` also turns the waste over and ends a turn. `finish` plays out a certain win, and
    `claim` takes an abandoned game.
    """

    type: ActName
    seq: Annotated[int, Field(strict=True, ge=0)] | None = None
    """With a guest's `ready`: the last that they have seen. It is refused if the host has changed the room since."""


class Rematch(Numbered):
    """Offer another race, or withdraw the offer. When all have offered, an event names the `next_room`."""

    type: Literal["rematch"] = "rematch"
    offer: bool = True
    without: list[Annotated[int, Field(strict=True, ge=0)]] | None = None
    """Seats that are away, and are not to be waited for. It also restarts a rematch that they have not come to."""


class AddBot(Numbered):
    """The creator of a room gives a free seat to a bot. The event's `action` is `sit`."""

    type: Literal["add_bot"] = "add_bot"
    level: Level = "medium"


class Configure(Numbered):
    """The creator of a room changes it before the countdown. What is left out stays, and everyone's Ready is withdrawn.

    Everyone gets a new snapshot, in which their seat may have a new number. The sender's is the answer.
    """

    type: Literal["configure"] = "configure"
    mode: Mode | None = None
    rules: Options | None = None
    """All of them: an option that is left out gets its default."""
    seats: SeatCount | None = None
    """With fewer, free seats go, the last first. That is how a game starts short-handed."""
    handicap: Handicap | None = None
    """For the seats as they will be. In a club's game, the head starts then no longer follow who sits down."""
    match: Goal | None = None
    """Null is a single game."""


class Unseat(Numbered):
    """The creator of a room unseats a bot, or a guest, who can then only watch. The event's `action` is `leave`."""

    type: Literal["unseat"] = "unseat"
    player: PlayerId


class SetPause(Numbered):
    """Pause an unrated game, or agree to go on. During a pause, `paused` takes one's agreement back."""

    type: Literal["pause"] = "pause"
    paused: bool = True


class Away(Numbered):
    """Stop the clock of a solo game while its player cannot see it, or start it again. Any move also starts it."""

    type: Literal["away"] = "away"
    away: bool = True


class React(Numbered):
    """At most one a second."""

    type: Literal["react"] = "react"
    reaction: Reaction


class Publish(Numbered):
    """The creator of a room puts it on the list of games to watch, or takes it off."""

    type: Literal["publish"] = "publish"
    listed: bool = True


class Seek(Numbered):
    """Queue for a rated race. The answer is `seeking`; later, `matched` names a room to join and get ready in."""

    type: Literal["seek"] = "seek"
    draw: Literal[1, 3] = 1


class Unseek(Numbered):
    """Leave the queue. So does entering a room, or closing the connection."""

    type: Literal["unseek"] = "unseek"


class Watch(Numbered):
    """Get a page of the `live` games, best first."""

    type: Literal["watch"] = "watch"
    page: Annotated[int, Field(strict=True, ge=1)] = 1


class Leaders(Numbered):
    """Get the `leaderboard`."""

    type: Literal["leaders"] = "leaders"


class Rewatch(Numbered):
    """Get the `recording` of a finished game."""

    type: Literal["replay"] = "replay"
    room: RoomCode


class ReviewRace(Numbered):
    """Get the review of a finished race. The answer is `reviewed`."""

    type: Literal["review"] = "review"
    room: RoomCode


class ShowTrend(Numbered):
    """Get one's `trend`: the pace and missed plays of the latest races."""

    type: Literal["trend"] = "trend"


class AboutMe(Numbered):
    """Get one's `statistics` or `history`, or `forget` one's games, rating and name, which answers with statistics."""

    type: Literal["statistics", "history", "forget"]
    page: Annotated[int, Field(strict=True, ge=1)] | None = None
    """With `history`: only this page of 50 games, the latest first."""


class Rename(Numbered):
    """Change one's name on every device and list. The answer is `renamed`."""

    type: Literal["rename"] = "rename"
    name: str


class FileReport(Numbered):
    """Tell the host of a `player`, of the game in a `room`, or of a player in it. The answer is `reported`."""

    type: Literal["report"] = "report"
    reason: Complaint = "name"
    player: PlayerId | None = None
    room: RoomCode | None = None

    @model_validator(mode="after")
    def _has_a_subject(self) -> Self:
        if self.player is None and self.room is None:
            raise ValueError("give a player, a room or both")
        return self


class Assess(Numbered):
    """Ask the solver about one's solo game: whether it can still be won, or after a loss, what went wrong.

    The answer can take seconds, so it does not hold back the answers to later commands.
    """

    type: Literal["assess"] = "assess"


class Daily(Numbered):
    """Get one's `calendar` of daily deals, with the best attempts of `day`, or of today."""

    type: Literal["daily"] = "daily"
    draw: Literal[1, 3] = 1
    day: date | None = None


class Place(Numbered):
    """Get the `placing` of the game that one is seated at: how it stands with the daily list."""

    type: Literal["place"] = "place"


class Ping(Numbered):
    """A browser cannot see WebSocket pings, so this is how a page finds out that its socket has died."""

    type: Literal["ping"] = "ping"
    round_trip: Annotated[int, Field(strict=True, ge=0)] | None = None
    """In milliseconds, as the client has measured it. The room is told of a seated player's while it is poor."""


class CreateClub(Numbered):
    """The answer is `club`, which comes again without an `id` whenever it changes."""

    type: Literal["create_club"] = "create_club"
    name: str | None = None
    """Without one, the club goes by its members' names."""
    room: RoomCode | None = None
    """A finished game of one's own. Its people become members, its rules are saved, and it counts.

    If a club has been made of it already, that club is the answer.
    """


class JoinClub(Numbered):
    """Follow a club as after `create_club`. It may be repeated."""

    type: Literal["join_club"] = "join_club"
    code: RoomCode
    role: Literal["member", "spectator"] = "member"
    """A spectator does not become a member. One who is a member already stays one, and counts as here."""


class LeaveClub(Numbered):
    """The answer is `clubs`. A founder's place goes to the earliest member, and the last to leave ends the club."""

    type: Literal["leave_club"] = "leave_club"
    code: RoomCode


class SavedRules(Model):
    """What a club's next game is played by."""

    model_config = ConfigDict(extra="forbid")

    mode: Mode = "race"
    rules: Options = Options()
    seats: SeatCount | None = None
    match: Goal | None = None


class ChangeClub(Numbered):
    """The answer is `club`. Any member may change `saved` and `adjusts`, and only the founder the rest."""

    type: Literal["change_club"] = "change_club"
    code: RoomCode
    saved: SavedRules | None = None
    adjusts: bool | None = None
    name: str | None = None
    """An empty one has the club go by its members' names."""
    founder: PlayerId | None = None
    """The member to hand it over to."""
    remove: PlayerId | None = None
    new_link: bool = False
    """Give the club a new code. The old one then lets in only those who are members."""


class ListClubs(Numbered):
    """Get one's `clubs`."""

    type: Literal["clubs"] = "clubs"


class Compare(Numbered):
    """Get the `head_to_head` record of two members of a club."""

    type: Literal["head_to_head"] = "head_to_head"
    code: RoomCode
    player: PlayerId
    rival: PlayerId


class CreateTournament(Numbered):
    """The answer is `tournament`, which comes again when it changes. The sender organises it, and has not joined."""

    type: Literal["create_tournament"] = "create_tournament"
    name: str
    minutes: Minutes
    rules: Options = Options()
    """Those of a race for two, with a clock."""
    club: RoomCode | None = None
    """A club of one's own, which lists it and keeps its winners."""


class JoinTournament(Numbered):
    """Follow a tournament as after `create_tournament`, in place of any other. It may be repeated."""

    type: Literal["join_tournament"] = "join_tournament"
    code: RoomCode
    role: Literal["player", "spectator"] = "player"
    """A player asks for one game, which comes as `matched`. A spectator changes nothing, even one who has joined."""
    key: Annotated[str, Field(max_length=64)] | None = None
    """An organiser's `key`. It makes the sender an organiser too."""
    top: Annotated[int, Field(strict=True, ge=0)] | None = None
    """How many rows of the standings to send. Left out, an answer has them all, and a later message the first 50."""
    games: Annotated[int, Field(strict=True, ge=0)] = 0
    """How many of the games in progress to send, with their scores."""


class TournamentAct(Numbered):
    """The answer is `tournament`. An organiser starts it or ends it, and a player stops waiting for a game."""

    type: Literal["start_tournament", "end_tournament", "sit_out"]
    code: RoomCode


class ChangeTournament(Numbered):
    """For an organiser. The answer is `tournament`."""

    type: Literal["change_tournament"] = "change_tournament"
    code: RoomCode
    minutes: Minutes | None = None
    """Its whole length. Once it has started, that can only grow."""
    add_bot: Level | None = None
    remove: PlayerId | None = None
    """They leave the standings, and lose the game that they are in."""
    readmit: PlayerId | None = None
    stop_games: bool = False
    """End it, and decide the games in progress on their scores now."""


class ListResults(Numbered):
    """Get a page of a tournament's finished games, or of one player's."""

    type: Literal["tournament_results"] = "tournament_results"
    code: RoomCode
    player: PlayerId | None = None
    page: Annotated[int, Field(strict=True, ge=1)] = 1


class ListTournaments(Numbered):
    """Get the `tournaments` that one has organised or played in."""

    type: Literal["tournaments"] = "tournaments"


SeatCommand = Move | Act | Rematch | React | Publish | AddBot | Away | Configure | Unseat | SetPause
ClubCommand = CreateClub | JoinClub | LeaveClub | ChangeClub | ListClubs | Compare
TournamentCommand = CreateTournament | JoinTournament | TournamentAct | ChangeTournament | ListResults | ListTournaments
GroupCommand = ClubCommand | TournamentCommand
Query = AboutMe | Daily | Watch | Leaders | Rewatch | ReviewRace | ShowTrend
Errand = Query  # Its earlier name.
PlayerCommand = Seek | Unseek | Rename | FileReport
Command = Hello | Create | Join | SeatCommand | Assess | Place | PlayerCommand | Query | Ping | GroupCommand

COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
