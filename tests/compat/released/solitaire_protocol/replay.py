"""A finished game with nothing hidden. As JSON, this is the file that `double-solitaire verify` checks."""

from typing import Literal

from pydantic import Field

from solitaire_protocol.table import Card, Mode, Model, PileRule, Result, Rules, Seat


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
    action: Literal["move", "draw", "undo", "redo", "finish", "stuck", "resign", "time_out"]
    transfers: list[OpenTransfer]
    scores: list[int]


class Replay(Model):
    format: Literal[1]
    room: str
    mode: Mode
    rules: Rules
    deal: int | None
    seats: list[Seat]
    seed_hash: str | None
    seeds: list[str]
    finished_at: int
    milliseconds: int
    assisted: bool
    result: Result
    pile_rules: dict[str, PileRule]
    first_scores: list[int]
    first_piles: dict[str, OpenPile]
    steps: list[ReplayStep]
    last_piles: dict[str, OpenPile]
