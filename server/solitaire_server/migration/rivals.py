"""Who sat where in a game whose log has expired. Each player's record has only the names in the other seats."""

from itertools import permutations
from typing import NamedTuple

MOST_SEATS = 4

Seating = list[str | None]
"""The player in each seat. None for a bot, and for one who has left no record."""


class Witness(NamedTuple):
    """A player who has a record of the game."""

    player: str
    name: str | None
    """Today's, which may not be the one that they played under."""
    rivals: list[str]


def likeliest_seating(witnesses: list[Witness], seats: int) -> Seating:
    """The one on which the records agree best. Equal names can leave several, and then today's names decide."""
    witnesses = [witness for witness in witnesses if len(witness.rivals) == seats - 1]
    if not len(witnesses) <= seats <= MOST_SEATS:
        return [None] * seats
    choices = (dict(zip(places, witnesses, strict=True)) for places in permutations(range(seats), len(witnesses)))
    best = min(choices, key=lambda seated: _doubts(seated, seats))
    return [best[seat].player if seat in best else None for seat in range(seats)]


def _doubts(seated: dict[int, Witness], seats: int) -> tuple[int, int]:
    """How often the records would contradict each other, and how many players would have changed their names."""
    names = [
        {witness.rivals[seat - (seat > own)] for own, witness in seated.items() if own != seat} for seat in range(seats)
    ]
    contradictions = sum(len(given) - 1 for given in names if given)
    return contradictions, sum(witness.name not in names[seat] for seat, witness in seated.items())
