"""What all games share. A game declares its piles, deals, and overrides the hooks in which it differs."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from solitaire_protocol.commands import LAST_DEAL, Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.piles import ANY_FOUNDATION as ANY_FOUNDATION
from solitaire_protocol.piles import may_go, most_at_once
from solitaire_protocol.table import PileRule, Rules
from solitaire_protocol.text import Sentence
from solitaire_server.engine.cards import Card, Cards, face_down, face_up, is_face_down
from solitaire_server.engine.deals import deck
from solitaire_server.engine.piles import IllegalMove, movable, pick_up, takes, what_it_needs, why_not
from solitaire_server.engine.slides import can_only_slide
from solitaire_server.engine.table import Piles, Table, Tally, Transfer, add_at
from solitaire_server.text import text


class Play(Struct, gc=False):
    """What one seat is doing, worked out on a copy of the table."""

    game: "Game"
    seat: int
    table: Table
    transfers: list[Transfer]

    def shift(self, source: str, target: str, cards: Cards) -> None:
        table, transfer = self.table, Transfer(source, target, cards)
        table.shift(transfer)
        table.tally = self.game.score(table.tally, self.seat, transfer)
        self.transfers.append(transfer)


class BadOption(Refusal):
    def __init__(self, field: str, reason: str) -> None:
        """The English message is for a program, so it names the field, and games as the protocol spells them."""
        why = Sentence.of(reason)
        clause = why.lower().removesuffix(".") if why.key else why
        super().__init__("bad_message", Sentence(f"{field}: {clause}.", why.key, why.params | {"field": field}))


def usual_rules(asked: Options, **own: object) -> Rules:
    """A game's rules, given those in which it differs. Asking for anything else is refused."""
    usual = {"game": asked.game, "draw": 1, "take_back": False, "scoring": "standard", "timed": False}
    rules = Rules.model_validate(usual | ({"scoring": "none"} if asked.scoring == "none" else {}) | own)
    for option, wish in asked:
        if wish is not None and wish != getattr(rules, option):
            raise BadOption(f"rules.{option}", text("refusal-option-not-in-game", game=asked.game))
    return rules


class Game(ABC):
    last_deal: ClassVar[int] = LAST_DEAL
    can_be_shared: ClassVar[bool] = False
    """Whether several seats can play it."""
    is_only_raced: ClassVar[bool] = False
    """Neither played solo, nor in turns."""
    most_seats: ClassVar[int] = 4
    """In a race."""
    has_solver: ClassVar[bool] = False
    has_winnable_deals: ClassVar[bool] = False
    """Whether a player can ask for a deal that the solver has won, or for the day's."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.seats = seats
        self.pile_rules = self.declare_piles()
        self.kinds = {name: rule.kind for name, rule in self.pile_rules.items()}
        self.foundations = self.named("foundation")
        self.owned = [[name for name, rule in self.pile_rules.items() if rule.owner == seat] for seat in range(seats)]
        self.columns = [self.named("column", seat) for seat in range(seats)]
        self.stocks = [f"{seat}.stock" for seat in range(seats)]
        self.wastes = [f"{seat}.waste" for seat in range(seats)]
        """Each seat's, by name, even in a game that has no such pile."""
        self._covers = {name: rule.covered_by for name, rule in self.pile_rules.items() if rule.covered_by}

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

    # Where a game may differ.

    @classmethod
    def rules_for(cls, asked: Options) -> Rules:
        """The game's own rules, with every default filled in. A mode adds the house rules."""
        return usual_rules(asked)

    def as_dealt(self, piles: Piles) -> "Game":
        """The game to play, if its rules depend on the deal."""
        return self

    def score(self, tally: Tally, seat: int, transfer: Transfer) -> Tally:
        return tally if self.rules.scoring == "none" else self.by_the_card(tally, seat, transfer, worth=1)

    def score_deal(self, table: Table) -> Tally:
        """The tally once a shared game's cards are dealt. Until then the scores are the head starts."""
        return table.tally

    def set_table(self, seeds: Sequence[str]) -> Table:
        nothing = (0,) * self.seats
        return Table(dict.fromkeys(self.pile_rules, ()) | self.deal(seeds), Tally(nothing, nothing))

    def move(self, play: Play, card: Card, source: str, target: str) -> None:
        piles = play.table.piles
        cards = pick_up(self._rule_within_reach(play, source), piles[source], card)
        if source == target:
            raise IllegalMove(text("refusal-already-there"))
        rule = self._rule_within_reach(play, self.foundations[0] if target == ANY_FOUNDATION else target)
        if rule.kind == "foundation" and source in self.foundations:
            raise IllegalMove(text("refusal-between-foundations"))
        if len(cards) > 1 and rule.kind != "column" and rule.starts:
            raise IllegalMove(text("refusal-one-at-a-time", kind=rule.kind))
        if target == ANY_FOUNDATION:
            if not (found := self.foundation_for(piles, card)):
                raise IllegalMove(what_it_needs(rule, card))
            target = found
        elif not takes(rule, piles[target], card):
            raise IllegalMove(why_not(rule, piles[target], card))
        if rule.needs_spaces and len(cards) > (most := self.most_at_once(piles, target)):
            raise IllegalMove(text("refusal-too-few-spaces", count=len(cards), most=most))
        self.put_down(play, source, target, cards)

    def put_down(self, play: Play, source: str, target: str, cards: Cards) -> None:
        """Make a legal move, with all that follows by itself."""
        play.shift(source, target, cards)
        if (top := play.table.piles[source][-1:]) and is_face_down(top[0]):
            play.shift(source, source, face_up(top))

    def draw(self, play: Play) -> None:
        stock = self.stocks[play.seat]
        if cards := play.table.piles.get(stock):
            play.shift(stock, self.wastes[play.seat], face_up(cards[: -self.rules.draw - 1 : -1]))
        else:
            self.turn_over(play)

    def is_out(self, table: Table, seat: int) -> bool:
        return not any(map(table.piles.get, self.owned[seat]))

    def winners_when_out(self, tally: Tally, seat: int, racers: Collection[int]) -> list[int]:
        """Who of the seats that are still racing has won, now that `seat` is out."""
        return [seat]

    def winners_on_the_count(self, tally: Tally, racers: Collection[int]) -> list[int]:
        """Who of the seats that are still racing has won, if the game ends with nobody out."""
        best = max(tally.scores[seat] for seat in racers)
        return [seat for seat in racers if tally.scores[seat] == best]

    def is_progress(self, transfer: Transfer) -> bool:
        """What puts off a stall: a card turned, played from the waste or the reserve, or put on a foundation."""
        source, target = self.kinds[transfer.source], self.kinds[transfer.target]
        turned = transfer.source == transfer.target
        return turned or target == "foundation" or (source in ("waste", "reserve") and target != "stock")

    def is_blocked(self, table: Table, seat: int) -> bool:
        """Whether the seat can make no progress alone, judged only by cards that have been seen.

        This may miss a block, but never reports a false one: a solo game that is blocked cannot be won.
        """
        return not self.can_draw(table, seat) and can_only_slide(self, table)

    def finishes_itself(self, table: Table) -> bool:
        """Whether the rest of a solo game is played out unasked."""
        return False

    def can_finish(self, table: Table) -> bool:
        """Whether `finish` is certain to win a solo game, judged only by cards that have been seen."""
        return False

    def finish(self, play: Play) -> None:
        """Play on, drawing when nothing else helps, until a whole pass brings nothing."""
        idle_turnovers = 0
        while idle_turnovers < 2:
            if self.finishing_move(play):
                idle_turnovers = 0
            elif self.can_draw(play.table, play.seat):
                idle_turnovers += not play.table.piles[self.stocks[play.seat]]
                self.draw(play)
            else:
                return

    def finishing_move(self, play: Play) -> bool:
        """Send one of the seat's cards to a foundation, if one can go."""
        piles = play.table.piles
        for name, rule in self.pile_rules.items():
            top = piles[name][-1:] if rule.owner == play.seat and rule.gives != "nothing" else ()
            if top and (foundation := self.foundation_for(piles, top[0])):
                self.put_down(play, name, foundation, top)
                return True
        return False

    # What the hooks are made of.

    def turn_over(self, play: Play) -> None:
        table, waste = play.table, self.wastes[play.seat]
        if not table.piles.get(waste):
            raise IllegalMove(text("refusal-nothing-to-draw" if waste in table.piles else "refusal-no-stock"))
        if not self.may_turn_over(table, play.seat):
            raise IllegalMove(text("refusal-last-pass"))
        table.tally = replace(table.tally, turnovers=add_at(table.tally.turnovers, play.seat, 1))
        play.shift(waste, self.stocks[play.seat], face_down(table.piles[waste][::-1]))

    def rotate_stock(self, play: Play, seat: int) -> None:
        """Turn the waste over, which uses up no pass, and put the top card of the stock at its bottom."""
        piles, stock, waste = play.table.piles, self.stocks[seat], self.wastes[seat]
        if piles[waste] and not piles[stock] and self.rules.passes is None:  # This notes that all have been seen.
            self.turn_over(Play(self, seat, play.table, play.transfers))
        elif piles[waste]:
            play.shift(waste, stock, face_down(piles[waste][::-1]))
        if len(piles[stock]) > 1:
            play.shift(stock, stock, piles[stock][-1:] + piles[stock][:-1])

    def can_draw(self, table: Table, seat: int) -> bool:
        piles = table.piles
        return bool(piles.get(self.stocks[seat]) or (piles.get(self.wastes[seat]) and self.may_turn_over(table, seat)))

    def has_unseen_stock(self, table: Table, seat: int) -> bool:
        return not table.tally.turnovers[seat] and bool(table.piles[self.stocks[seat]])

    def may_turn_over(self, table: Table, seat: int) -> bool:
        return self.rules.passes is None or table.tally.turnovers[seat] + 1 < self.rules.passes

    def drawable(self, piles: Piles, seat: int, may_turn_over: bool) -> Cards:
        """The cards that drawing alone can bring to the top of the waste. Ask only once they have been seen."""
        waste, draw = piles[self.wastes[seat]], self.rules.draw
        to_come = face_up(reversed(piles[self.stocks[seat]]))
        if draw == 1:
            return waste + to_come if may_turn_over else waste[-1:] + to_come
        passes = (to_come, waste + to_come) if may_turn_over else (to_come,)
        return sum((cards[draw - 1 :: draw] + cards[-1:] for cards in passes), start=waste[-1:])

    def moves(self, piles: Piles, sources: Iterable[str] = (), targets: Iterable[str] = ()) -> Iterator[Transfer]:
        """The legal moves, whoever owns the piles: all of them, or those from and to certain piles."""
        places = [
            (name, _faces_taken(self, name, piles[name][-1:])) for name in self.uncovered(piles, targets or piles)
        ]
        for source in self.uncovered(piles, sources or piles):
            for face, cards in _movable(self, source, piles[source]):
                for target, faces in places:
                    if face in faces and may_go(self.pile_rules, piles, source, target, len(cards)):
                        yield Transfer(source, target, cards)

    def uncovered(self, piles: Piles, names: Iterable[str]) -> list[str]:
        covers = self._covers
        return [name for name in names if name not in covers or not any(map(piles.get, covers[name]))]

    def foundation_for(self, piles: Piles, card: Card) -> str | None:
        for name in self.foundations:
            if takes(self.pile_rules[name], piles[name], card):
                return name
        return None

    def most_at_once(self, piles: Piles, target: str) -> int:
        return most_at_once(self.pile_rules, piles, target)

    def unseen(self, table: Table) -> int:
        """How many cards a solo player has yet to see. A stock that has been turned over has all been seen."""
        known = "0.stock" if table.tally.turnovers[0] else None
        return sum(sum(map(is_face_down, pile)) for name, pile in table.piles.items() if name != known)

    def finish_would_win(self, table: Table) -> bool:
        """By trying it, unless the answer would give away a card. A single unseen card is no secret."""
        if self.unseen(table) > 1:
            return False
        self.finish(trial := self.begin(table, 0))
        return self.is_out(trial.table, 0)

    def by_the_card(self, tally: Tally, seat: int, transfer: Transfer, worth: int) -> Tally:
        """Each card is worth the same for as long as it lies on a foundation."""
        gain = (self.kinds[transfer.target] == "foundation") - (self.kinds[transfer.source] == "foundation")
        return replace(tally, scores=add_at(tally.scores, seat, gain * worth * len(transfer.cards))) if gain else tally

    def _rule_within_reach(self, play: Play, name: str) -> PileRule:
        rule = self.pile_rules.get(name)
        if rule is None:
            raise IllegalMove(text("refusal-no-such-pile"))
        if rule.owner not in (None, play.seat):
            raise IllegalMove(text("refusal-others-pile"))
        if name in self._covers and not self.uncovered(play.table.piles, [name]):
            raise IllegalMove(text("refusal-covered"))
        return rule


# A look-ahead asks these of the same piles again and again.


@lru_cache(maxsize=4096)
def _faces_taken(game: Game, name: str, top: Cards) -> frozenset[str]:
    return frozenset(card[:2] for card in deck(0) if takes(game.pile_rules[name], top, card))


@lru_cache(maxsize=4096)
def _movable(game: Game, name: str, pile: Cards) -> list[tuple[str, Cards]]:
    return [(cards[0][:2], cards) for cards in movable(game.pile_rules[name], pile)]
