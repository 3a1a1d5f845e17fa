"""Klondike, for one seat or for several on shared foundations."""

from collections.abc import Sequence

from msgspec.structs import replace

from solitaire_protocol.commands import Options
from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine import scoring
from solitaire_server.engine.blocked import can_progress
from solitaire_server.engine.cards import is_face_down
from solitaire_server.engine.deals import as_stock, deal_columns, deck, only_top_up, shuffled
from solitaire_server.engine.game import BadOption, Game, Play, usual_rules
from solitaire_server.engine.piles import takes
from solitaire_server.engine.table import Piles, Table, Tally, Transfer
from solitaire_server.text import text

HEIGHTS = range(1, 8)
POINTS_TO_WIN = 52


class Klondike(Game):
    can_be_shared = True
    has_solver = True
    has_winnable_deals = True

    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        draw, points = asked.draw or 1, asked.scoring or "standard"
        if asked.timed and points != "standard":
            raise BadOption("rules.timed", text("refusal-option-timed"))
        as_in_vegas = points == "vegas" and "passes" not in asked.model_fields_set
        passes = draw if as_in_vegas else asked.passes
        take_back = asked.take_back is not False
        return usual_rules(
            asked, draw=draw, passes=passes, take_back=take_back, scoring=points, timed=bool(asked.timed)
        )

    def declare_piles(self) -> dict[str, PileRule]:
        piles: dict[str, PileRule] = {}
        for seat in range(self.seats):
            column = PileRule(kind="column", owner=seat, gives="run", builds="down_in_alternate_colours", starts="K")
            piles |= {f"{seat}.t{index}": column for index in range(len(HEIGHTS))}
            piles[f"{seat}.stock"] = PileRule(kind="stock", owner=seat)
            piles[f"{seat}.waste"] = PileRule(kind="waste", owner=seat, gives="top")
        foundation = PileRule(
            kind="foundation",
            gives="top" if self.rules.take_back else "nothing",
            builds="up_in_suit",
            starts="A",
        )
        return piles | {f"f{index}": foundation for index in range(4 * self.seats)}

    def deal(self, seeds: Sequence[str]) -> Piles:
        piles: Piles = {}
        for seat, seed in enumerate(seeds):
            cards = shuffled(deck(seat), seed)
            piles.update(zip(self.columns[seat], map(only_top_up, deal_columns(cards, HEIGHTS)), strict=True))
            piles[self.stocks[seat]] = as_stock(cards)
        return piles

    def set_table(self, seeds: Sequence[str]) -> Table:
        table = super().set_table(seeds)
        if self.rules.scoring == "vegas":
            table.tally = replace(table.tally, scores=(scoring.VEGAS_STAKE,))
        return table

    def score(self, tally: Tally, seat: int, transfer: Transfer) -> Tally:
        if self.rules.scoring == "none":
            return tally
        if self.seats > 1:
            return self.by_the_card(tally, seat, transfer, 1)
        if self.rules.scoring == "vegas":
            return self.by_the_card(tally, seat, transfer, scoring.VEGAS_CARD)
        source, target = self.kinds[transfer.source], self.kinds[transfer.target]
        return scoring.standard(tally, source, target, transfer.source == transfer.target, self.rules.draw)

    def is_out(self, table: Table, seat: int) -> bool:
        """A head start counts as cards that have gone up."""
        return (self.seats > 1 and table.tally.scores[seat] >= POINTS_TO_WIN) or super().is_out(table, seat)

    def is_blocked(self, table: Table, seat: int) -> bool:
        if self.has_unseen_stock(table, seat):
            return False
        piles = table.piles
        columns = list(map(piles.__getitem__, self.columns[seat]))
        foundations = list(map(piles.__getitem__, self.foundations))
        drawable = self.drawable(piles, seat, self.may_turn_over(table, seat))
        return not can_progress(columns, foundations, drawable, foundations if self.rules.take_back else ())

    def finishes_itself(self, table: Table) -> bool:
        return not (table.piles["0.stock"] or table.piles["0.waste"]) and self._columns_are_open(table)

    def can_finish(self, table: Table) -> bool:
        # With every card within reach of a draw, the lowest one left can always go up, whatever their order.
        any_order = self.rules.draw == 1 and self.rules.passes is None
        return (any_order and self._columns_are_open(table)) or self.finish_would_win(table)

    def finishing_move(self, play: Play) -> bool:
        return super().finishing_move(play) or self._play_waste_to_column(play)

    def _play_waste_to_column(self, play: Play) -> bool:
        piles = play.table.piles
        top = piles["0.waste"][-1:]
        for name in self.columns[0] if top else ():
            if takes(self.pile_rules[name], piles[name], top[0]):
                self.put_down(play, "0.waste", name, top)
                return True
        return False

    def _columns_are_open(self, table: Table) -> bool:
        return not any(is_face_down(card) for name in self.columns[0] for card in table.piles[name][:1])
