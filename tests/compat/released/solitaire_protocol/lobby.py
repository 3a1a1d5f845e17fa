"""What anyone may know of other people's games."""

from solitaire_protocol.table import Mode, Model, Rules, Seat


class Listing(Model):
    """A game that is being played, a few seconds ago at most."""

    room: str
    mode: Mode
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
