"""Klondike, for one seat or for several on shared foundations."""

from collections.abc import Iterator, Sequence

from solitaire_protocol.table import PileRule
from solitaire_server.engine import scoring
from solitaire_server.engine.cards import KING, Card, Cards, face_up, is_face_down, rank
from solitaire_server.engine.deals import as_stock, deal_columns, deck, only_top_up, shuffled
from solitaire_server.engine.game import Game, Play
from solitaire_server.engine.piles import alternates_down, takes
from solitaire_server.engine.table import Piles, Table, Tally, Transfer

HEIGHTS = range(1, 8)


class Klondike(Game):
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
            piles[f"{seat}.stock"] = as_stock(cards)
        return piles

    def set_table(self, seeds: Sequence[str]) -> Table:
        table = super().set_table(seeds)
        if self.rules.scoring == "vegas":
            table.tally = table.tally._replace(scores=(scoring.VEGAS_STAKE,))
        return table

    def score(self, tally: Tally, seat: int, transfer: Transfer) -> Tally:
        source, target = self.pile_rules[transfer.source].kind, self.pile_rules[transfer.target].kind
        if self.seats > 1:
            return scoring.by_the_card(tally, seat, source, target, 1)
        if self.rules.scoring == "vegas":
            return scoring.by_the_card(tally, seat, source, target, scoring.VEGAS_CARD)
        if self.rules.scoring == "standard":
            return scoring.standard(tally, source, target, transfer.source == transfer.target, self.rules.draw)
        return tally

    def is_blocked(self, table: Table, seat: int) -> bool:
        if self._unseen_stock(table, seat):
            return False
        drawable = list(self.drawable(table, seat))
        columns = [table.piles[name] for name in self.columns[seat]]
        tops = {column[-1] for column in columns if column}
        space = not all(columns)

        def has_place(card: Card) -> bool:
            return space if rank(card) == KING else any(alternates_down(card, top) for top in tops)

        # Slide every run that can slide, and count what it uncovers as a top from then on, without ever
        # covering one. That finds too many moves rather than too few, so no block is false.
        known = None
        while known != (known := (len(tops), space)):
            for column in columns:
                for index, card in enumerate(column):
                    if is_face_down(card) or not has_place(card):
                        continue
                    if index == 0:
                        space = True
                    elif is_face_down(column[index - 1]):
                        return False
                    else:
                        tops.add(column[index - 1])
        return not (
            any(map(has_place, drawable)) or any(self.foundation_for(table.piles, card) for card in (*tops, *drawable))
        )

    def drawable(self, table: Table, seat: int) -> Iterator[Card]:
        """The cards that drawing alone can bring to the top of the waste. Ask only once they have been seen."""
        waste = table.piles[f"{seat}.waste"]
        to_come = face_up(reversed(table.piles[f"{seat}.stock"]))
        yield from waste[-1:]
        yield from self._turned_up(to_come)
        if self.may_turn_over(table, seat):
            yield from self._turned_up(waste + to_come)

    def finishes_itself(self, table: Table) -> bool:
        return not (table.piles["0.stock"] or table.piles["0.waste"] or self._unseen_in_columns(table))

    def can_finish(self, table: Table) -> bool:
        hidden = self._unseen_in_columns(table)
        if not hidden and self.rules.draw == 1 and self.rules.passes is None:
            return True  # The lowest card left is on top of a column, or can be drawn, in whatever order.
        if hidden + self._unseen_stock(table, 0) > 1:  # A single unseen card is no secret.
            return False
        trial = self.begin(table, 0)
        self.finish(trial)
        return self.is_out(trial.table, 0)

    def finish(self, play: Play) -> None:
        piles, idle_turnovers = play.table.piles, 0
        while idle_turnovers < 2:
            if self.play_to_foundation(play) or self._play_waste_to_column(play):
                idle_turnovers = 0
            elif piles["0.stock"] or (piles["0.waste"] and self.may_turn_over(play.table, 0)):
                idle_turnovers += not piles["0.stock"]
                self.draw(play)
            else:
                return

    def _play_waste_to_column(self, play: Play) -> bool:
        piles = play.table.piles
        top = piles["0.waste"][-1:]
        for name in self.columns[0] if top else ():
            if takes(self.pile_rules[name], piles[name], top[0]):
                self.put_down(play, "0.waste", name, top)
                return True
        return False

    def _turned_up(self, cards: Cards) -> Cards:
        return cards[self.rules.draw - 1 :: self.rules.draw] + cards[-1:]

    def _unseen_stock(self, table: Table, seat: int) -> int:
        return 0 if table.tally.turnovers[seat] else len(table.piles[f"{seat}.stock"])

    def _unseen_in_columns(self, table: Table) -> int:
        return sum(is_face_down(card) for name in self.columns[0] for card in table.piles[name])
