"""From a seed to dealt cards. People keep and share deal numbers, so this order can never change."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from solitaire_server.engine.cards import RANKS, SUITS, Card, Cards, face_down, face_up


def deck(number: int) -> list[Card]:
    return list(face_up(f"{rank}{suit}{number}" for suit in SUITS for rank in RANKS))


def shuffled(cards: Sequence[Card], seed: str) -> Iterator[Card]:
    order = sorted(range(len(cards)), key=lambda index: sha256(f"{seed}:{index}".encode()).digest())
    return (cards[index] for index in order)


def deal_columns(cards: Iterator[Card], heights: Sequence[int]) -> list[Cards]:
    """Deal face up, row by row and from left to right."""
    columns: list[list[Card]] = [[] for _ in heights]
    for row in range(max(heights)):
        for column, height in zip(columns, heights, strict=True):
            if row < height:
                column.append(next(cards))
    return [tuple(column) for column in columns]


def only_top_up(pile: Cards) -> Cards:
    return face_down(pile[:-1]) + pile[-1:]


def as_stock(cards: Iterator[Card]) -> Cards:
    """The first card left over is the first to be drawn."""
    return face_down(cards)[::-1]
