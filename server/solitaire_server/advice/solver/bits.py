"""A card is one bit, and a set of cards is an integer.

Twins, the two cards of one rank and colour, are neighbours. The twins that they can lie on are four bits higher.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solitaire_server.engine.cards import KING, Card, is_red, rank, suit
from solitaire_server.engine.deals import deck

BIT: dict[Card, int] = {
    card: 1 << 4 * (rank(card) - 1) + 2 * ((rank(card) + is_red(card)) % 2) + (suit(card) in "HS") for card in deck(0)
}
CARD = {bit: card for card, bit in BIT.items()}

DECK = (1 << 52) - 1
FIRST_TWINS = DECK // 3
KINGS = 0b1111 << 48
SPACE = KINGS << 4
"""An empty column, as if it were the rank above the kings."""

_SUITS = [[BIT[card] for card in deck(0) if suit(card) == letter] for letter in "CDSH"]
SUITS = [sum(cards) for cards in _SUITS]


class Foundations(NamedTuple):
    next_up: int
    tops: int
    safe: int
    """The cards that no column needs, even if cards can be taken back."""
    childless: int
    """The cards on which nothing can be put any more, unless it is taken back."""


@cache
def foundations(home: int) -> Foundations:
    """A card is safe when all that could lie on it, and on that, can go to a foundation the moment it is free."""
    heights = [(home & sum(cards)).bit_count() for cards in _SUITS]
    next_up = tops = safe = childless = 0
    for index, (cards, height) in enumerate(zip(_SUITS, heights, strict=True)):
        other_colour, twin = min(heights[index - 1], heights[index - 3]), heights[index - 2]
        next_up |= cards[height] if height < KING else 0
        tops |= cards[height - 1] if height else 0
        safe |= sum(cards[: min(other_colour + 2, twin + 3)])
        childless |= sum(cards[: other_colour + 1])
    return Foundations(next_up, tops, safe, childless)


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def bare_pairs(bearers: int, built: int) -> int:
    """The pairs of twins among the bearers of which one can be laid bare, given the cards that are built on others."""
    borne = built << 4
    one = (bearers | bearers >> 1) & ~(borne | borne >> 1)
    two = bearers & bearers >> 1 & ~(borne & borne >> 1)
    return ((one | two) & FIRST_TWINS) * 3


def places_for(cards: int) -> int:
    """What these cards can lie on."""
    return with_twins(cards) << 4 | (SPACE if cards & KINGS else 0)


def each(cards: int) -> Iterator[int]:
    """From low ranks to high."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card
