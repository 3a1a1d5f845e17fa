"""Reading a card's code: rank, suit and deck, as in `TH0`."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13

_RANK_OF = {letter: number for number, letter in enumerate(RANKS, start=ACE)}


def rank(card: str) -> int:
    return _RANK_OF[card[0]]


def suit(card: str) -> str:
    return card[1]


def is_red(card: str) -> bool:
    return card[1] in "DH"
