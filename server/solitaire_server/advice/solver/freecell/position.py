"""A position of FreeCell, in a form that is quick to copy and to compare.

A card is a small number, and a pile is bytes. The columns and the cells are sorted, since one is as good as another.
"""

from functools import cache

from solitaire_server.engine.cards import KING, RANKS, Card
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Piles, Table

SUITS = "CSDH"
"""The two suits of a colour are neighbours, so a card's number halved says where it fits."""
CARDS: list[Card] = [f"{rank}{suit}0" for rank in RANKS for suit in SUITS]
NUMBERS = {card: number for number, card in enumerate(CARDS)}

Heights = tuple[int, ...]
"""How many cards of each suit are on the foundations."""
Position = tuple[tuple[bytes, ...], bytes, Heights]
"""The columns, the cards in the cells, and the foundations."""

WON: Heights = (KING,) * len(SUITS)

KIND = [card // 2 for card in range(len(CARDS))]
"""A card's rank and colour."""
TAKES = [(kind ^ 1) - 2 for kind in KIND]
"""The kind that may lie on a card."""


def position_of(game: Game, table: Table) -> Position:
    """It is settled. Raises ValueError unless the table holds one deck."""
    piles = table.piles
    if sorted(card for pile in piles.values() for card in pile) != sorted(CARDS):
        raise ValueError("A game of FreeCell has each of the 52 cards once.")
    columns = [bytes(NUMBERS[card] for card in piles[name]) for name in game.columns[0]]
    cells = bytes(NUMBERS[card] for name in game.named("cell", 0) for card in piles[name])
    return settled(columns, cells, heights_of(game, piles))


def heights_of(game: Game, piles: Piles) -> Heights:
    up = [card[1] for name in game.foundations for card in piles[name]]
    return tuple(map(up.count, SUITS))


@cache
def due(heights: Heights) -> bytes:
    """The cards that the foundations take next."""
    return bytes(4 * height + suit for suit, height in enumerate(heights) if height < KING)


@cache
def safe(heights: Heights) -> bytes:
    """Those of them that no win needs: whatever could lie on one, or on that, can go up instead."""
    return bytes(card for card in due(heights) if _is_safe(card, heights))


def _is_safe(card: int, heights: Heights) -> bool:
    suit, rank = card % 4, card // 4 + 1
    other_colour, twin = min(heights[suit ^ 2], heights[suit ^ 3]), heights[suit ^ 1]
    return rank <= other_colour + 1 or (rank <= other_colour + 2 and rank <= twin + 3)


def raised(heights: Heights, card: int) -> Heights:
    suit = card % 4
    return (*heights[:suit], heights[suit] + 1, *heights[suit + 1 :])


def arranged(columns: list[bytes], cells: bytes, heights: Heights) -> Position:
    return tuple(sorted(columns)), bytes(sorted(cells)), heights


def settled(columns: list[bytes], cells: bytes, heights: Heights) -> Position:
    """The position once every safe card that is free has gone up."""
    while True:
        for card in safe(heights):
            if card in cells:
                cells = without(cells, card)
                break
            if _take_from_a_top(columns, card):
                break
        else:
            return arranged(columns, cells, heights)
        heights = raised(heights, card)


def without(cells: bytes, card: int) -> bytes:
    return cells.replace(card.to_bytes(), b"")


def _take_from_a_top(columns: list[bytes], card: int) -> bool:
    for column in columns:
        if column and column[-1] == card:
            columns[columns.index(column)] = column[:-1]
            return True
    return False
