"""A table reduced to what decides the game, and its moves with nothing pruned.

A card that lies on one of two twins can slide to the other whenever that one is bare. So it does not matter which
run is in which column, only whether a pair of twins has more cards showing than it has cards to carry.
"""

from copy import copy
from itertools import pairwise

from solitaire_server.advice.solver.bits import BIT, KINGS, SPACE, bare_pairs, foundations
from solitaire_server.advice.solver.talon import Talon
from solitaire_server.engine.cards import face_up, is_face_down
from solitaire_server.engine.game import Game
from solitaire_server.engine.piles import alternates_down
from solitaire_server.engine.table import Table

Position = tuple[int, int, int, int, int]
"""The cards that are home, shown in columns, still lying as dealt, and left in the talon; then the talon's cursor.

A plain tuple, because the search makes little else.
"""

Move = tuple[int, bool]
"""A card, and whether it goes home. If not, it goes to a column."""

Plan = list[Move]


class Layout:
    """What does not change during a search."""

    def __init__(self, game: Game, table: Table) -> None:
        _check(game, table)
        piles, rules = table.piles, game.rules
        self.columns = len(game.columns[0])
        self.beneath: dict[int, int] = {}
        """The card that each dealt card lies on, or 0."""
        self.depth: dict[int, int] = {}
        shown = 0
        for name in game.columns[0]:
            hidden = sum(map(is_face_down, piles[name]))
            cards = [BIT[card] for card in face_up(piles[name])]
            shown |= sum(cards[hidden:])
            for depth, (below, card) in enumerate(pairwise([0, *cards[: hidden + 1]])):
                self.beneath[card], self.depth[card] = below, depth
        self.floor = sum(card for card, below in self.beneath.items() if not below)

        row = [BIT[card] for card in piles["0.waste"] + face_up(reversed(piles["0.stock"]))]
        turnovers = None if rules.passes is None else max(0, rules.passes - 1 - table.tally.turnovers[0])
        self.talon = Talon(row, rules.draw, turnovers)
        home = sum(BIT[card] for name in game.foundations for card in piles[name])
        self.start: Position = (home, shown, sum(self.beneath), sum(row), len(piles["0.waste"]))

    def with_open_talon(self) -> "Layout":
        easier = copy(self)
        easier.talon = Talon(self.talon.order, draw=1, turnovers=None)
        return easier

    def bare(self, shown: int, dealt: int, ghosts: int = 0) -> int:
        """The pairs of twins of which one can be laid bare, and SPACE if a column is empty."""
        pairs = bare_pairs(shown | ghosts, shown & ~dealt)
        return pairs | SPACE if (shown & (dealt | KINGS)).bit_count() < self.columns else pairs

    def allows(self, position: Position, move: Move) -> bool:
        """Whether the move is legal, supposing that cards may be taken back."""
        home, shown, dealt, left, cursor = position
        card, goes_home = move
        bare, drawable = self.bare(shown, dealt), self.talon.reach(left, cursor).cards if card & left else 0
        if goes_home:
            return bool(card & foundations(home).next_up & (shown & bare | drawable))
        return bool(card & bare >> 4 & (shown & dealt | drawable | foundations(home).tops))

    def after(self, position: Position, move: Move) -> Position:
        home, shown, dealt, left, cursor = position
        card, goes_home = move
        if card & left:
            cursor = 0 if self.talon.is_open else self.talon.reach(left, cursor).cursors[card]
            left ^= card
            cursor = self.talon.plain(left, cursor)
        elif card & dealt:
            dealt ^= card
            shown |= self.beneath[card]
        if goes_home:
            return home | card, shown & ~card, dealt, left, cursor
        return home & ~card, shown | card, dealt, left, cursor


def _check(game: Game, table: Table) -> None:
    cards = [card for pile in table.piles.values() for card in face_up(pile)]
    if game.rules.game != "klondike" or sorted(cards) != sorted(BIT):
        raise ValueError("The solver needs a solo game of Klondike, with each of the 52 cards once.")
    for name in game.columns[0]:
        run = [card for card in table.piles[name] if not is_face_down(card)]
        if not all(alternates_down(upper, lower) for lower, upper in pairwise(run)):
            raise ValueError(f"The face-up cards of {name} are not a run, which no game can lead to.")
