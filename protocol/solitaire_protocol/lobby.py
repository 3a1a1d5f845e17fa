"""What anyone may know of other people's games."""

from solitaire_protocol.table import Mode, Model, Rules, Seat
from solitaire_protocol.versions import Open


class Listing(Model):
    """A game that is being played, a few seconds ago at most."""

    room: str
    mode: Open[Mode]
    rules: Rules
    rated: bool
    seats: list[Seat]
    scores: list[int]
    spectators: int


class Leader(Model):
    player: str
    name: str
    rating: int
    games: int
    provisional: bool
    """Until five rated games, against at least three people. Such a rating ranks below all the others."""
    place: int = 0
    """From 1. Equal ratings share one."""
