"""Who races whom: the nearest in rating, within a window that widens with the wait."""

from collections.abc import Sequence
from itertools import combinations

from solitaire_server.lobby.tickets import Ticket

FIRST_WINDOW = 200
WIDER_EACH_SECOND = 30
ANYONE_AFTER = 20_000
UNRATED_PENALTY = 50
"""A rival against whom the race would not be rated counts as this much further away."""


def choose_pairs(own: Sequence[Ticket], others: Sequence[Ticket], now: int) -> list[tuple[Ticket, Ticket]]:
    """Each pair has one of `own` at least. Whoever has waited longer is first in it, and is preferred in a tie."""
    players = {ticket.player for ticket in own}
    by_age = sorted([*others, *own], key=lambda ticket: ticket.since)
    possible = [
        (older, newer)
        for older, newer in combinations(by_age, 2)
        if (older.player in players or newer.player in players) and _will_do(older, newer, now)
    ]
    pairs, taken = [], set[str]()
    for older, newer in sorted(possible, key=lambda pair: _distance(*pair)):
        if older.player not in taken and newer.player not in taken:
            pairs.append((older, newer))
            taken |= {older.player, newer.player}
    return pairs


def _will_do(older: Ticket, newer: Ticket, now: int) -> bool:
    waited = max(0, now - older.since)
    is_near = abs(older.rating - newer.rating) <= FIRST_WINDOW + WIDER_EACH_SECOND * waited // 1000
    return older.player != newer.player and (is_near or waited >= ANYONE_AFTER)


def _distance(one: Ticket, other: Ticket) -> int:
    is_unrated = one.player in other.unrated_rivals or other.player in one.unrated_rivals
    return abs(one.rating - other.rating) + UNRATED_PENALTY * is_unrated
