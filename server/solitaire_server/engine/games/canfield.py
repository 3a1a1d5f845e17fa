"""Canfield: a reserve that fills the spaces, and foundations that start at whichever rank is dealt."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solitaire_protocol.commands import Options
from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine.cards import RANKS, Card, Cards
from solitaire_server.engine.deals import as_stock, deck, only_top_up, shuffled
from solitaire_server.engine.game import Game, Play, usual_rules
from solitaire_server.engine.slides import can_only_slide
from solitaire_server.engine.table import Piles, Table, Transfer

RESERVE = 13

COLUMN = PileRule(kind="column", owner=0, gives="run", builds="down_in_alternate_colours", wraps=True, starts=RANKS)


class Canfield(Game):
    def __init__(self, rules: Rules, seats: int, base_rank: str = "A") -> None:
        self._base_rank = base_rank
        super().__init__(rules, seats)

    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        return usual_rules(asked, draw=3)

    def declare_piles(self) -> dict[str, PileRule]:
        foundation = PileRule(kind="foundation", builds="up_in_suit", wraps=True, starts=self._base_rank)
        return {
            **{f"0.t{index}": COLUMN for index in range(4)},
            "0.reserve": PileRule(kind="reserve", owner=0, gives="top"),
            "0.stock": PileRule(kind="stock", owner=0),
            "0.waste": PileRule(kind="waste", owner=0, gives="top"),
            **{f"f{index}": foundation for index in range(4)},
        }

    def deal(self, seeds: Sequence[str]) -> Piles:
        cards = shuffled(deck(0), seeds[0])
        return {
            "0.reserve": only_top_up(tuple(islice(cards, RESERVE))),
            **{name: (next(cards),) for name in ("f0", *self.columns[0])},
            "0.stock": as_stock(cards),
        }

    def set_table(self, seeds: Sequence[str]) -> Table:
        table = super().set_table(seeds)
        table.tally = self.score(table.tally, 0, Transfer("0.stock", "f0", table.piles["f0"]))
        return table

    def as_dealt(self, piles: Piles) -> Game:
        return Canfield(self.rules, self.seats, base_rank=piles["f0"][0][0])

    def put_down(self, play: Play, source: str, target: str, cards: Cards) -> None:
        super().put_down(play, source, target, cards)
        piles = play.table.piles
        if source in self.columns[0] and not piles[source] and piles["0.reserve"]:
            super().put_down(play, "0.reserve", source, piles["0.reserve"][-1:])

    def is_blocked(self, table: Table, seat: int) -> bool:
        if self.has_unseen_stock(table, seat):
            return False
        return can_only_slide(self, table, has_way_out=lambda piles: any(playable_by_drawing(self, piles)))

    def finishes_itself(self, table: Table) -> bool:
        return not (table.piles["0.stock"] or table.piles["0.waste"]) and self.finish_would_win(table)

    def can_finish(self, table: Table) -> bool:
        return self.finish_would_win(table)


def playable_by_drawing(game: Game, piles: Piles) -> Iterator[Card]:
    for card in game.drawable(piles, 0, may_turn_over=True):
        if any(game.moves(piles | {"0.waste": (card,)}, ["0.waste"])):
            yield card
