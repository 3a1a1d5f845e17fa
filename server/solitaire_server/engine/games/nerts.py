"""Nerts: a race to empty a reserve of 13, on shared foundations."""

from collections.abc import Collection, Sequence
from itertools import islice

from msgspec.structs import replace

from solitaire_protocol.commands import Options
from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine.blocked import can_progress
from solitaire_server.engine.cards import RANKS
from solitaire_server.engine.deals import as_stock, deck, only_top_up, shuffled
from solitaire_server.engine.game import Game, usual_rules
from solitaire_server.engine.table import Piles, Table, Tally, Transfer, add_at

RESERVE, COLUMNS = 13, 4
PENALTY = 2
"""For each card that is still in the reserve."""


class Nerts(Game):
    can_be_shared = True
    is_only_raced = True
    most_seats = 6

    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        return usual_rules(asked, draw=3, scoring="standard", shift=True)

    def declare_piles(self) -> dict[str, PileRule]:
        piles: dict[str, PileRule] = {}
        for seat in range(self.seats):
            column = PileRule(kind="column", owner=seat, gives="run", builds="down_in_alternate_colours", starts=RANKS)
            piles[reserve_of(seat)] = PileRule(kind="reserve", owner=seat, gives="top")
            piles |= {f"{seat}.t{index}": column for index in range(COLUMNS)}
            piles[f"{seat}.stock"] = PileRule(kind="stock", owner=seat)
            piles[f"{seat}.waste"] = PileRule(kind="waste", owner=seat, gives="top")
        foundation = PileRule(kind="foundation", builds="up_in_suit", starts="A")
        return piles | {f"f{index}": foundation for index in range(4 * self.seats)}

    def deal(self, seeds: Sequence[str]) -> Piles:
        piles: Piles = {}
        for seat, seed in enumerate(seeds):
            cards = shuffled(deck(seat), seed)
            piles[reserve_of(seat)] = only_top_up(tuple(islice(cards, RESERVE)))
            piles |= {name: (next(cards),) for name in self.columns[seat]}
            piles[self.stocks[seat]] = as_stock(cards)
        return piles

    def score_deal(self, table: Table) -> Tally:
        """The reserve is charged for at once, so that the scores are true whenever and however the round ends."""
        scores = (score - PENALTY * len(table.piles[reserve_of(seat)]) for seat, score in enumerate(table.tally.scores))
        return replace(table.tally, scores=tuple(scores))

    def score(self, tally: Tally, seat: int, transfer: Transfer) -> Tally:
        if self.kinds[transfer.source] == "reserve" and transfer.target != transfer.source:
            tally = replace(tally, scores=add_at(tally.scores, seat, PENALTY))
        return self.by_the_card(tally, seat, transfer, worth=1)

    def is_out(self, table: Table, seat: int) -> bool:
        return not table.piles[reserve_of(seat)]

    def winners_when_out(self, tally: Tally, seat: int, racers: Collection[int]) -> list[int]:
        return self.winners_on_the_count(tally, racers)

    def is_blocked(self, table: Table, seat: int) -> bool:
        if self.has_unseen_stock(table, seat):
            return False
        piles = table.piles
        in_hand = piles[reserve_of(seat)][-1:] + self.drawable(piles, seat, may_turn_over=True)
        columns = [piles[name] for name in self.columns[seat]]
        return not can_progress(columns, (piles[name] for name in self.foundations), in_hand, starts=RANKS)


def reserve_of(seat: int) -> str:
    return f"{seat}.reserve"
