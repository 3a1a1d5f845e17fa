"""What all games share. A game declares its piles, deals, and overrides the hooks in which it differs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from solitaire_protocol.table import PileRule, Rules
from solitaire_server.engine.cards import Card, Cards, face_down, face_up, is_face_down
from solitaire_server.engine.piles import IllegalMove, needs_card_below, pick_up, takes, why_not
from solitaire_server.engine.table import Piles, Table, Tally, Transfer, add_at

ANY_FOUNDATION = "f"


@dataclass(slots=True)
class Play:
    """What one seat is doing, worked out on a copy of the table."""

    game: "Game"
    seat: int
    table: Table
    transfers: list[Transfer]

    def shift(self, source: str, target: str, cards: Cards) -> None:
        transfer = Transfer(source, target, cards)
        self.table.shift(transfer)
        self.table.tally = self.game.score(self.table.tally, self.seat, transfer)
        self.transfers.append(transfer)


class Game(ABC):
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.seats = seats
        self.pile_rules = self.declare_piles()
        self.foundations = self.named("foundation")
        self.columns = [self.named("column", seat) for seat in range(seats)]

    def named(self, kind: str, owner: int | None = None) -> list[str]:
        return [name for name, rule in self.pile_rules.items() if (rule.kind, rule.owner) == (kind, owner)]

    def begin(self, table: Table, seat: int) -> Play:
        return Play(self, seat, table.copy(), [])

    # What a game must say.

    @abstractmethod
    def declare_piles(self) -> dict[str, PileRule]: ...

    @abstractmethod
    def deal(self, seeds: Sequence[str]) -> Piles:
        """The piles that do not start empty, from one seed for each seat."""

    @abstractmethod
    def score(self, tally: Tally, seat: int, transfer: Transfer) -> Tally: ...

    # Where a game may differ.

    def set_table(self, seeds: Sequence[str]) -> Table:
        nothing = (0,) * self.seats
        return Table(dict.fromkeys(self.pile_rules, ()) | self.deal(seeds), Tally(nothing, nothing))

    def move(self, play: Play, card: Card, source: str, target: str) -> None:
        piles = play.table.piles
        cards = pick_up(self._rule_within_reach(source, play.seat), piles[source], card)
        if source == target:
            raise IllegalMove("The card is already there.")
        if target == ANY_FOUNDATION or target in self.foundations:
            if source in self.foundations:
                raise IllegalMove("A card cannot move between foundations.")
            if len(cards) > 1:
                raise IllegalMove("Cards go to a foundation one at a time.")
        if target == ANY_FOUNDATION:
            if not (found := self.foundation_for(piles, card)):
                raise IllegalMove(needs_card_below(card))
            target = found
        elif not takes(rule := self._rule_within_reach(target, play.seat), piles[target], card):
            raise IllegalMove(why_not(rule, piles[target], card))
        self.put_down(play, source, target, cards)

    def put_down(self, play: Play, source: str, target: str, cards: Cards) -> None:
        """Make a legal move, with all that follows by itself."""
        play.shift(source, target, cards)
        if (top := play.table.piles[source][-1:]) and is_face_down(top[0]):
            play.shift(source, source, face_up(top))

    def draw(self, play: Play) -> None:
        stock, waste = f"{play.seat}.stock", f"{play.seat}.waste"
        table = play.table
        if table.piles[stock]:
            play.shift(stock, waste, face_up(table.piles[stock][: -self.rules.draw - 1 : -1]))
        elif not table.piles[waste]:
            raise IllegalMove("There are no cards left to draw.")
        elif not self.may_turn_over(table, play.seat):
            raise IllegalMove("That was the last pass through the stock.")
        else:
            table.tally = table.tally._replace(turnovers=add_at(table.tally.turnovers, play.seat, 1))
            play.shift(waste, stock, face_down(table.piles[waste][::-1]))

    def is_out(self, table: Table, seat: int) -> bool:
        return not any(table.piles[name] for name in table.piles if self.pile_rules[name].owner == seat)

    def is_blocked(self, table: Table, seat: int) -> bool:
        """Whether the seat can make no progress alone. This may miss a block, but never reports a false one."""
        return False

    def finishes_itself(self, table: Table) -> bool:
        """Whether the rest of a solo game is played out unasked."""
        return False

    def can_finish(self, table: Table) -> bool:
        """Whether `finish` is certain to win a solo game, judged only by cards that have been seen."""
        return False

    def finish(self, play: Play) -> None:
        while self.play_to_foundation(play):
            pass

    # Questions that the hooks ask.

    def may_turn_over(self, table: Table, seat: int) -> bool:
        return self.rules.passes is None or table.tally.turnovers[seat] + 1 < self.rules.passes

    def foundation_for(self, piles: Piles, card: Card) -> str | None:
        for name in self.foundations:
            if takes(self.pile_rules[name], piles[name], card):
                return name
        return None

    def play_to_foundation(self, play: Play) -> bool:
        """Send one of the seat's cards to a foundation, if one can go."""
        piles = play.table.piles
        for name, rule in self.pile_rules.items():
            top = piles[name][-1:] if rule.owner == play.seat and rule.gives != "nothing" else ()
            if top and (foundation := self.foundation_for(piles, top[0])):
                self.put_down(play, name, foundation, top)
                return True
        return False

    def is_progress(self, transfer: Transfer) -> bool:
        """A card was turned in a column, played from the waste or put on a foundation."""
        source, target = self.pile_rules[transfer.source].kind, self.pile_rules[transfer.target].kind
        turned = transfer.source == transfer.target
        return turned or target == "foundation" or (source == "waste" and target != "stock")

    def _rule_within_reach(self, name: str, seat: int) -> PileRule:
        rule = self.pile_rules.get(name)
        if rule is None:
            raise IllegalMove("This table has no such pile.")
        if rule.owner not in (None, seat):
            raise IllegalMove("That pile belongs to another player.")
        return rule
