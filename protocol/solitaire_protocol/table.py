"""The things that messages talk about: cards, piles, rules, seats and results."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from solitaire_protocol.versions import Open

Card = Annotated[str, Field(pattern=r"^[A2-9TJQK][CDHS][0-9]$")]
"""Rank, suit and the number of the deck: `TH0`."""

Piles = dict[str, list[Card | None]]
"""Every pile by name, from bottom to top. A face-down card is None."""

GameName = Literal["klondike", "spider", "freecell", "pyramid", "canfield", "nerts"]
Mode = Literal["solo", "race", "turns"]
Scoring = Literal["standard", "vegas", "none"]
Phase = Literal["waiting", "countdown", "playing", "finished"]
TournamentPhase = Literal["waiting", "playing", "finished"]
Reason = Literal["out", "blocked", "stalled", "resigned", "abandoned", "called_off"]
Fate = Literal["out", "resigned", "left", "timed_out"]
"""How a seat's game ended: it went out, resigned, was away for a minute, or let two turns in a row run out."""
Level = Literal["easy", "medium", "hard"]
Reaction = Literal["hello", "good_luck", "well_played", "oops", "wow", "thanks"]
Source = Literal["invitation", "quick_match", "club", "tournament"]
Unrated = Literal["too_few_moves", "same_rival"]
"""Why a quick match changes no rating: one made under five moves, or the two have had three rated races in a day."""
Offer = Literal["undo", "redo", "finish"]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, validate_by_name=True, serialize_by_alias=True, use_attribute_docstrings=True
    )


class Rules(Model):
    """The rules of a room, with every default filled in."""

    game: Open[GameName]
    draw: Open[Literal[1, 3]]
    passes: Open[Literal[1, 3]] | None = None
    """Trips through the stock; null is unlimited."""
    take_back: bool
    scoring: Open[Scoring]
    timed: bool
    suits: Open[Literal[1, 2, 4]] | None = None
    """In Spider."""
    strict: bool = False
    """In Pyramid: one pass, and every card must go."""
    shift: bool = False
    """In draw three: when nobody can go on, each waste is turned over and the top of each stock goes to its bottom."""
    no_clock: bool = False
    """No stall rule, no limit on a turn and no claim."""


class PileRule(Model):
    """How one pile gives up cards and takes them. A client can predict legal moves from these alone."""

    kind: Open[Literal["stock", "waste", "column", "foundation", "cell", "reserve", "pyramid", "hand"]]
    """Only a column takes several cards at once, and no card goes from one foundation to another."""
    owner: int | None = None
    """The only seat that may touch the pile; null if it is shared."""
    gives: Open[Literal["nothing", "top", "run", "suited_run"]] = "nothing"
    """What may be picked up. A run is a face-up card with those on it, if they follow `builds`."""
    builds: Open[
        Literal["never", "down_in_alternate_colours", "down_in_any_suit", "up_in_suit", "to_thirteen", "kings"]
    ] = "never"
    """What may be put on the top card. Two cards that make thirteen then leave for the foundation together."""
    wraps: bool = False
    """The ace follows the king."""
    starts: str = ""
    """The ranks that may be put on the pile when it is empty."""
    covered_by: list[str] = Field(default_factory=list)
    """The pile neither gives nor takes while one of these has a card."""
    needs_spaces: bool = False
    """It takes at most (empty cells + 1) * 2 ^ (other empty columns) cards at once."""


class Transfer(Model):
    """Remove `len(cards)` cards from the top of one pile, then append `cards` to another, or to itself."""

    source: str = Field(alias="from")
    target: str = Field(alias="to")
    cards: list[Card | None]


class Seat(Model):
    player: str
    name: str
    bot: Open[Level] | None = None
    rating: int | None = None
    """In a rated race, as it stood before."""
    ready: bool = False
    stuck: bool = False
    """The player has said that they cannot go on."""
    blocked: bool = False
    """The server has seen that they cannot, until someone else plays to a foundation. In solo, the position is dead."""
    resigned: bool = False
    rematch: bool = False
    """The player offers another game, for as long as they stay."""
    program: bool = False
    """The player has declared itself a bot in its `hello`. One of the server's own has a level in `bot` instead."""


class Pause(Model):
    by: int
    """The seat that paused."""
    since: int
    agreed: list[int] = Field(default_factory=list)
    """The seats that are ready to go on. Bots are not asked."""
    ends_at: int | None = None
    """Once all who are present have agreed: when the countdown ends."""
    left: int | None = None
    """The milliseconds that were left until the clock's `deadline`."""


class Clock(Model):
    """The game's time. Instants are milliseconds since 1970 on the server's clock."""

    elapsed: int = 0
    """Milliseconds played before `since`."""
    since: int | None = None
    """When the clock last started; null while it stands still."""
    deadline: int | None = None
    """In a countdown, when the cards are dealt. In a race, the stall warning; in turns, when the turn runs out."""
    pause: Pause | None = None
    """While it is set, plays are refused, and a client covers the cards."""

    def read(self, now: int) -> int:
        """Milliseconds played."""
        return self.elapsed if self.since is None else self.elapsed + max(0, now - self.since)


class Result(Model):
    winners: list[int]
    reason: Open[Reason]
    by_organiser: bool = False
    """In a tournament: the organiser stopped the game, or removed the player who has lost it as `abandoned`."""


class Round(Model):
    """A line of a match's score sheet."""

    room: str
    scores: list[int]
    winners: list[int]


class Match(Model):
    """Rounds until a seat has so many `wins`, or until a round ends with one seat ahead and at so many `points`."""

    wins: int | None = None
    points: int | None = None
    totals: list[int]
    """Each seat's wins or points, this round included once it is over."""
    winners: list[int] | None = None
    """Null until the match is decided."""
    played: int = 0
    """How many rounds are over."""
    rounds: list[Round] = Field(default_factory=list)
    """The last 50 of those, the oldest first."""


class RatingResult(Model):
    """A seat's rating on each side of a race."""

    before: int
    after: int


class Mark(Model):
    """The scores, from some millisecond of the game on."""

    elapsed: int
    scores: list[int]
