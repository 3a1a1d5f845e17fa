"""A card is its code: rank, suit and deck, as in `TH0`. Face down, it is in lower case: `th0`."""

from collections.abc import Iterable
from functools import cache

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

_RANK_OF = {letter: number for number, letter in enumerate(RANKS, start=ACE)}

# All tables then share one string for each card, which keeps them small and in the processor's cache.
_lower, _upper = cache(str.lower), cache(str.upper)


def rank(card: Card) -> int:
    return _RANK_OF[card[0]]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def is_face_down(card: Card) -> bool:
    return card.islower()


def face_down(cards: Iterable[Card]) -> Cards:
    return tuple(map(_lower, cards))


def face_up(cards: Iterable[Card]) -> Cards:
    return tuple(map(_upper, cards))
