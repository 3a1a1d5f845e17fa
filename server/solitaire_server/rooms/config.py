"""What is settled about a room before its cards are shuffled."""

from datetime import date
from typing import NamedTuple

from solitaire_protocol.table import Mode, Rules
from solitaire_server.formats import Stored


class Skill(NamedTuple):
    rating: int
    doubt: int


class RoomConfig(Stored):
    """What is settled before the cards are shuffled."""

    mode: Mode
    rules: Rules
    deal: int | None = None
    countdown: int
    """Milliseconds between the last seat being ready and the deal."""
    series: list[int] | None = None
    """In a rematch, each seat's wins so far."""
    skills: list[Skill] | None = None
    """In a rated race, each seat's before it."""
    winnable: bool = False
    daily: date | None = None
    first_attempt: bool = False
    """Whether this game may enter the list of the day's best."""
