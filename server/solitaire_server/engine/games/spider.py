"""Spider: two decks' worth of cards in one, two or four suits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from solitaire_protocol.commands import Options
from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine.cards import KING, RANKS, Cards, face_up, is_face_down, rank, suit
from solitaire_server.engine.deals import as_stock, deal_columns, only_top_up, shuffled
from solitaire_server.engine.game import Game, Play, usual_rules
from solitaire_server.engine.piles import IllegalMove, is_run, movable, takes
from solitaire_server.engine.table import Piles, Table
from solitaire_server.text import text

HEIGHTS = [6] * 4 + [5] * 6
SETS = {1: "SSSSSSSS", 2: "SHHSSHHS", 4: "CDHSCDHS"}
"""The suit of each thirteen cards of two decks. With fewer suits, clubs become spades, and diamonds hearts."""

COLUMN = PileRule(kind="column", owner=0, gives="suited_run", builds="down_in_any_suit", starts=RANKS)


class Spider(Game):
    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        return usual_rules(asked, passes=1, suits=asked.suits or 1)

    def declare_piles(self) -> dict[str, PileRule]:
        return {
            **{f"0.t{index}": COLUMN for index in range(len(HEIGHTS))},
            "0.stock": PileRule(kind="stock", owner=0),
            **{f"f{index}": PileRule(kind="foundation") for index in range(8)},
        }

    def deal(self, seeds: Sequence[str]) -> Piles:
        suits = SETS[self.rules.suits or 1]
        # Each set of a suit gets its own deck number, so that no two cards have one code.
        deck = [f"{rank}{suit}{suits[:index].count(suit)}" for index, suit in enumerate(suits) for rank in RANKS]
        cards = shuffled(deck, seeds[0])
        columns = dict(zip(self.columns[0], map(only_top_up, deal_columns(cards, HEIGHTS)), strict=True))
        return columns | {"0.stock": as_stock(cards)}

    def put_down(self, play: Play, source: str, target: str, cards: Cards) -> None:
        super().put_down(play, source, target, cards)
        self._clear_full_run(play, target)

    def draw(self, play: Play) -> None:
        piles = play.table.piles
        if not piles["0.stock"]:
            raise IllegalMove(text("refusal-nothing-to-draw"))
        if not all(piles[name] for name in self.columns[0]):
            raise IllegalMove(text("refusal-deal-needs-columns"))
        for name in self.columns[0]:
            play.shift("0.stock", name, face_up(piles["0.stock"][-1:]))
        for name in self.columns[0]:
            self._clear_full_run(play, name)

    def is_blocked(self, table: Table, seat: int) -> bool:
        columns = [table.piles[name] for name in self.columns[0]]
        if table.piles["0.stock"]:
            return sum(map(len, columns)) < len(columns)  # Too few cards to deal on.
        if _hold_a_whole_suit(map(_top_run, filter(None, columns))):
            return False
        return (all(columns) and _runs_only_slide(columns)) or super().is_blocked(table, seat)

    def _clear_full_run(self, play: Play, column: str) -> None:
        piles = play.table.piles
        run = piles[column][-KING:]
        if len(run) == KING and run == face_up(run) and is_run(COLUMN, run):
            super().put_down(play, column, next(name for name in self.foundations if not piles[name]), run)


def _runs_only_slide(columns: list[Cards]) -> bool:
    """Without a search, since ten columns can slide into thousands of positions. None of them may be empty.

    A slide covers one card and uncovers another of its rank, so the same ranks are on top in all those positions.
    """
    tops = {rank(column[-1]) for column in columns}
    within_reach = []
    for column in columns:
        within_reach.append(run := _top_run(column))
        while rank(run[0]) + 1 in tops:
            column = column[: -len(run)]
            if not column or is_face_down(column[-1]) or not takes(COLUMN, column, run[0]):
                return False
            within_reach.append(run := _top_run(column))
    return not _hold_a_whole_suit(within_reach)


@lru_cache(maxsize=4096)
def _top_run(column: Cards) -> Cards:
    return max(movable(COLUMN, column), key=len)


def _hold_a_whole_suit(runs: Iterable[Cards]) -> bool:
    faces = {card[:2] for run in runs for card in run}
    return KING in Counter(map(suit, faces)).values()
