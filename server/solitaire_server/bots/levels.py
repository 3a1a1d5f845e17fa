"""How fast and how well each level plays."""

from typing import NamedTuple

from solitaire_protocol.table import Level


class BotLevel(NamedTuple):
    pace: int
    """The mean time from one move or draw to the next, in milliseconds."""
    overlooks: float = 0
    """The chance of missing a play, each time that it looks."""
    remembers_stock: bool = False
    watches_rivals: bool = False


LEVELS: dict[Level, BotLevel] = {
    "easy": BotLevel(pace=3_000, overlooks=0.4),
    "medium": BotLevel(pace=1_600, overlooks=0.1),
    "hard": BotLevel(pace=800, remembers_stock=True, watches_rivals=True),
}
