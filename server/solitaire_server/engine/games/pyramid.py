"""Pyramid. Each of its 28 places is a pile of one card, and a pair is made by moving one card onto the other."""

from collections.abc import Sequence
from itertools import chain, pairwise, product

from solitaire_protocol.commands import Options
from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine.cards import KING, Cards, face_up, rank
from solitaire_server.engine.deals import as_stock, deck, shuffled
from solitaire_server.engine.game import Game, Play, usual_rules
from solitaire_server.engine.table import Piles, Table

ROWS = 7
PLACES = [(row, place) for row in range(ROWS) for place in range(row + 1)]


class Pyramid(Game):
    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        return usual_rules(asked, passes=1 if asked.strict else 3, strict=bool(asked.strict))

    def declare_piles(self) -> dict[str, PileRule]:
        pairing = PileRule(kind="pyramid", owner=0, gives="top", builds="to_thirteen")
        return {
            **{_name(*place): pairing.model_copy(update={"covered_by": _covers(*place)}) for place in PLACES},
            "0.stock": PileRule(kind="stock", owner=0),
            "0.hand": pairing.model_copy(update={"kind": "hand"}),
            "0.waste": pairing.model_copy(update={"kind": "waste"}),
            "f0": PileRule(kind="foundation", builds="kings", starts="K"),
        }

    def deal(self, seeds: Sequence[str]) -> Piles:
        cards = shuffled(deck(0), seeds[0])
        return {**{_name(*place): (next(cards),) for place in PLACES}, "0.stock": as_stock(cards)}

    def put_down(self, play: Play, source: str, target: str, cards: Cards) -> None:
        play.shift(source, target, cards)
        if target != "f0":
            play.shift(target, "f0", play.table.piles[target][-2:])

    def draw(self, play: Play) -> None:
        """The card just turned is in the hand, where it does not cover the top of the waste."""
        piles = play.table.piles
        if piles["0.hand"]:
            play.shift("0.hand", "0.waste", piles["0.hand"])
        if piles["0.stock"]:
            play.shift("0.stock", "0.hand", face_up(piles["0.stock"][-1:]))
        else:
            self.turn_over(play)

    def is_out(self, table: Table, seat: int) -> bool:
        return super().is_out(table, seat) if self.rules.strict else not table.piles[_name(0, 0)]

    def is_blocked(self, table: Table, seat: int) -> bool:
        """No card can leave now, and none that is still to be drawn can, alone or with any that it will meet."""
        piles = table.piles
        if self.has_unseen_stock(table, seat) or any(self.moves(piles)):
            return False
        waste = piles["0.waste"] if self.may_turn_over(table, seat) else piles["0.waste"][-1:]
        in_turn = list(map(rank, waste + piles["0.hand"] + face_up(reversed(piles["0.stock"]))))
        free = [rank(card) for name in self.uncovered(piles, self.named("pyramid", 0)) for card in piles[name]]
        return KING not in map(sum, chain(product(in_turn, [0, *free]), pairwise(in_turn)))


def _name(row: int, place: int) -> str:
    return f"0.p{row * (row + 1) // 2 + place}"


def _covers(row: int, place: int) -> list[str]:
    return [_name(row + 1, place), _name(row + 1, place + 1)] if row + 1 < ROWS else []
