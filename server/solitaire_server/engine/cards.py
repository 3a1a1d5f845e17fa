"""A card is its code: rank, suit and deck, as in `TH0`. Face down, it is in lower case: `th0`."""

from collections.abc import Iterable
from functools import cache

from solitaire_protocol.cards import ACE, KING, RANKS, SUITS, is_red, rank, suit

__all__ = [
    "ACE",
    "KING",
    "RANKS",
    "SUITS",
    "Card",
    "Cards",
    "face_down",
    "face_up",
    "is_face_down",
    "is_red",
    "rank",
    "suit",
]

Card = str
Cards = tuple[Card, ...]

# All tables then share one string for each card, which keeps them small and in the processor's cache.
_lower, _upper = cache(str.lower), cache(str.upper)


def is_face_down(card: Card) -> bool:
    return card.islower()


def face_down(cards: Iterable[Card]) -> Cards:
    return tuple(map(_lower, cards))


def face_up(cards: Iterable[Card]) -> Cards:
    return tuple(map(_upper, cards))
