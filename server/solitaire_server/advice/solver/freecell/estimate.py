"""How far a position seems to be from the win. The weights were tuned on deals from 100,001 up."""

from functools import lru_cache
from itertools import pairwise

from solitaire_server.advice.solver.freecell.position import KIND, TAKES, Position, due
from solitaire_server.engine.cards import KING

STEP = 20
"""What a move already made counts for. More would give shorter lines, after longer searches."""
CARD, SPACE = 4, -16
CELLS = (0, 19, 44, 75, 112)
"""By how many are taken."""
OUT_OF_ORDER = 4
ON_A_LOWER_CARD = 8
"""Such a card has to move before it can go up. It costs more the lower the card that it buries."""
LEADS_THE_MOVE = 12
"""Both of those at once, so that it cannot ride along on the card under it."""
ON_A_DUE_CARD = 4


def estimate(position: Position) -> int:
    columns, cells, heights = position
    total = sum(map(_of_a_column, columns)) + CELLS[len(cells)]
    for card in due(heights):
        for column in columns:
            if card in column:
                total += ON_A_DUE_CARD * (len(column) - 1 - column.index(card))
                break
    return total


@lru_cache(maxsize=16_384)
def _of_a_column(column: bytes) -> int:
    if not column:
        return SPACE
    total, lowest = CARD * len(column), column[0] // 4 + 1
    for under, card in pairwise(column):
        rank, is_out_of_order = card // 4 + 1, TAKES[under] != KIND[card]
        total += OUT_OF_ORDER * is_out_of_order
        if rank > lowest:
            total += ON_A_LOWER_CARD + (KING - lowest) + LEADS_THE_MOVE * is_out_of_order
        lowest = min(lowest, rank)
    return total
