"""A finished game with nothing hidden. As JSON, this is the file that `double-solitaire verify` checks."""

from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Card, Fate, Mode, Model, PileRule, Result, Rules, Seat
from solitaire_protocol.versions import Open

LATEST_FORMAT = 2


class OpenPile(Model):
    cards: list[Card]
    face_down: int
    """How many of them, from the bottom."""


class OpenTransfer(Model):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    cards: list[Card]
    face_down: bool
    """How they arrive."""


class ReplayStep(Model):
    elapsed: int
    """Milliseconds on the game's clock."""
    seat: int
    action: Open[Literal["move", "draw", "undo", "redo", "finish", "stuck", "resign", "time_out", "leave"]]
    """`leave` is a step only if it set off a shift."""
    transfers: list[OpenTransfer]
    scores: list[int]
    shifts: int = 0
    """Above 0, the `transfers` end with a shift, and there have been this many since the last progress."""
    left: list[int] = Field(default_factory=list)
    """In a game with the shift: the seats that had left, and so were not waited for."""


class Replay(Model):
    format: Open[Literal[1, 2]]
    """2 if the game had a head start, the shift or no clock. The head starts are in the `first_scores`."""
    room: str
    mode: Open[Mode]
    rules: Rules
    deal: int | None
    seats: list[Seat]
    seed_hash: str | None
    seeds: list[str]
    finished_at: int
    milliseconds: int
    assisted: bool
    result: Result
    fates: list[Open[Fate] | None] = Field(default_factory=list)
    """Each seat's, or null if it was still playing. The first release's files have none."""
    pile_rules: dict[str, PileRule]
    first_scores: list[int]
    """Once the cards are dealt, so at Nerts with the 26 taken off that a full reserve costs."""
    first_piles: dict[str, OpenPile]
    steps: list[ReplayStep]
    last_piles: dict[str, OpenPile]
