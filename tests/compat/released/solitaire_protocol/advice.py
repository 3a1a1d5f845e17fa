"""What the server can tell a solo player about their game."""

from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Card, Model

Verdict = Literal["winnable", "unwinnable", "unknown"]


class SuggestedMove(Model):
    card: Card
    source: str = Field(alias="from")
    target: str = Field(alias="to")


class Hint(Model):
    kind: Literal["move", "draw", "nothing"]
    move: SuggestedMove | None = None
    reason: str


class LineStep(Model):
    """Draw, or move the top `count` cards of a pile. No card is named, since most are still face down."""

    draw: bool
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    count: int


class Assessment(Model):
    """What the solver found. It knows where every card lies."""

    position: Verdict
    deal: Verdict
    moves: int
    """How many moves stand between the deal and the position. Those that were undone do not count."""
    winnable_until: int | None
    """After this many of them the game was last known to be winnable. Undo the rest to get there."""
    losing_move: str | None
    """The next move in words, if it is proved to have lost the game."""
    line: list[LineStep]
    """A way to win from the position."""
