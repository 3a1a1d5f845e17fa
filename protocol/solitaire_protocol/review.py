"""What a finished race can teach its players. It rests only on cards that they could see."""

from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Card, Model
from solitaire_protocol.versions import Open

Gain = Literal["foundation", "reserve", "turn", "place"]
"""A card goes up, or leaves the reserve, or uncovers a hidden card, or comes from the waste to be built on."""
Ending = Literal["played", "taken", "drawn_past", "closed", "left"]
"""`taken`: a rival's card took its place. `closed`: some other move ended it. `left`: the seat's race ended first."""


class OpenPlay(Model):
    """A useful move that a seat could make for a while."""

    card: Card
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    gain: Open[Gain]
    other: Card | None
    """For a `place`: the card that could then go on this one."""
    step: int
    """It could be made after this many of the replay's steps."""
    milliseconds: int
    """How long it was open."""
    ending: Open[Ending]
    rival: int | None
    """The seat by which it was `taken`."""
    missed: bool


class Contest(Model):
    """Two seats could send the same card to one place, and the winner's left none for the loser's."""

    card: Card
    """The loser's."""
    source: str = Field(alias="from")
    winner: int
    loser: int
    step: int
    """The last position in which both could go."""
    ready_for: int
    """For how many milliseconds the loser's card could have gone."""
    margin: int | None
    """How many milliseconds too late it reached the server. Null if that is not on record."""


class SeatReview(Model):
    per_minute: float
    """Moves and draws, until the seat's race ended."""
    moves: int
    pace: list[float]
    """The same rate in equal parts of the whole race."""
    missed: int
    """How many plays, of any gain."""
    foundation_plays: list[OpenPlay]
    """In the order in which they opened, and at most 120, as are the next."""
    drawn_past: list[OpenPlay]
    moments: list[OpenPlay]
    """The three missed plays that cost most, or fewer. The worst is first."""


class Review(Model):
    room: str
    seats: list[SeatReview]
    contests: list[Contest]


class TrendPoint(Model):
    """One race, from one player's review."""

    room: str
    finished_at: int
    per_minute: float
    missed: int
