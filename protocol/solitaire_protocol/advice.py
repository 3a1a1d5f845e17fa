"""What the server can tell a solo player about their game."""

from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Card, Model
from solitaire_protocol.text import Params, Phrase
from solitaire_protocol.versions import Open

Verdict = Literal["winnable", "unwinnable", "unknown"]


class SuggestedMove(Model):
    card: Card
    source: str = Field(alias="from")
    target: str = Field(alias="to")


class Hint(Model):
    kind: Open[Literal["move", "draw", "nothing"]]
    move: SuggestedMove | None = None
    reason: str
    """In English."""
    key: str = ""
    """Names the sentence in the catalogue. It is empty if there is only the English."""
    params: Params = Field(default_factory=dict)


class LineStep(Model):
    """Draw, or move the top `count` cards of a pile. No card is named, since most are still face down."""

    draw: bool
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    count: int


class Assessment(Model):
    """What the solver found. It knows where every card lies."""

    position: Open[Verdict]
    deal: Open[Verdict]
    moves: int
    """How many moves stand between the deal and the position. Those that were undone do not count."""
    winnable_until: int | None
    """After this many of them the game was last known to be winnable. Undo the rest to get there."""
    losing_move: str | None
    """The next move in words, if it is proved to have lost the game."""
    losing_text: Phrase | None = None
    """The same, for a client that makes its own sentence."""
    line: list[LineStep]
    """A way to win from the position."""
