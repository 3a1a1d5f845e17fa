"""FreeCell, with the deal numbers of Microsoft's version."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from solitaire_protocol.table import PileRule
from solitaire_server.engine.cards import RANKS, SUITS, Card, rank
from solitaire_server.engine.deals import deal_columns
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Piles, Table

HEIGHTS = [7] * 4 + [6] * 4

COLUMN = PileRule(
    kind="column", owner=0, gives="run", builds="down_in_alternate_colours", starts=RANKS, needs_spaces=True
)
CELL = PileRule(kind="cell", owner=0, gives="top", starts=RANKS)
FOUNDATION = PileRule(kind="foundation", builds="up_in_suit", starts="A")


class FreeCell(Game):
    last_deal = 2**31 - 1
    has_solver = True

    def declare_piles(self) -> dict[str, PileRule]:
        return {
            **{f"0.t{index}": COLUMN for index in range(len(HEIGHTS))},
            **{f"0.c{index}": CELL for index in range(4)},
            **{f"f{index}": FOUNDATION for index in range(4)},
        }

    def deal(self, seeds: Sequence[str]) -> Piles:
        return dict(zip(self.columns[0], deal_columns(_shuffled(int(seeds[0])), HEIGHTS), strict=True))

    def finishes_itself(self, table: Table) -> bool:
        """No card lies on a lower one."""
        return all(
            rank(lower) >= rank(upper) for name in self.columns[0] for lower, upper in pairwise(table.piles[name])
        )

    def can_finish(self, table: Table) -> bool:
        return self.finish_would_win(table)


def _shuffled(state: int) -> Iterator[Card]:
    cards = [f"{rank}{suit}0" for rank in RANKS for suit in SUITS]
    while cards:
        state = (214_013 * state + 2_531_011) % 2**31
        index = (state >> 16) % len(cards)
        cards[index], cards[-1] = cards[-1], cards[index]
        yield cards.pop()
