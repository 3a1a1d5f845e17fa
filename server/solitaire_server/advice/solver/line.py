"""From a plan to the steps that a player makes, each of them played through the engine."""

from collections.abc import Iterator

from solitaire_server.advice.solver.bits import CARD
from solitaire_server.advice.solver.layout import Layout, Move, Plan
from solitaire_server.advice.solver.tidy import first_that_wins, starting_with
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.piles import takes
from solitaire_server.engine.table import Table

Step = tuple[str, str, str] | None
"""A card, its pile, and the target pile or "f". None is a draw."""

STOCK, WASTE = "0.stock", "0.waste"


def play_out(game: Game, table: Table, layout: Layout, plan: Plan) -> list[Step]:
    player, position = _Player(game, table, plan), layout.start
    while plan:
        if player.cover_on(plan[0]):
            plan = first_that_wins(layout, position, player.without_sliding(plan), plan)
        move, *plan = plan
        player.make(move)
        position = layout.after(position, move)
    if not game.is_out(player.play.table, 0):
        raise AssertionError("The solver's plan does not win.")
    return player.line


def written(line: list[Step]) -> str:
    """As in `draw 5H>f 4C>t0`."""
    return " ".join(f"{step[0][:2]}>{step[2].removeprefix('0.')}" if step else "draw" for step in line)


class _Player:
    """Fills in what a plan leaves out: the draws, the choice of column, and sliding runs between twins."""

    def __init__(self, game: Game, table: Table, plan: Plan) -> None:
        self.game, self.play = game, game.begin(table, 0)
        self.piles = self.play.table.piles
        self.line: list[Step] = []
        self.goes_home_at = {CARD[bit]: index for index, (bit, goes_home) in enumerate(plan) if goes_home}

    def make(self, move: Move) -> None:
        card, goes_home = CARD[move[0]], move[1]
        source = self._pile_of(card)
        while source == WASTE and self.piles[WASTE][-1:] != (card,):
            self.game.draw(self.play)
            self.line.append(None)
        if cover := self.cover_on(move):
            self._shift(cover, source, self._column_for(cover))
        self._shift(card, source, ANY_FOUNDATION if goes_home else self._column_for(card))

    def cover_on(self, move: Move) -> Card | None:
        """The card that must slide away first."""
        card, goes_home = CARD[move[0]], move[1]
        for name in self.game.columns[0] if goes_home else ():
            if card in (column := self.piles[name])[:-1]:
                return column[column.index(card) + 1]
        return None

    def without_sliding(self, plan: Plan) -> Iterator[Plan]:
        """The plan with another move first. The talon's cards keep their order, which was chosen to save draws."""
        in_talon = [move for move in plan if self._pile_of(CARD[move[0]]) == WASTE]
        for index, move in enumerate(plan):
            if not self.cover_on(move) and move not in in_talon[1:]:
                yield starting_with(index, plan)

    def _shift(self, card: Card, source: str, target: str) -> None:
        self.game.move(self.play, card, source, target)
        self.line.append((card, source, target))

    def _pile_of(self, card: Card) -> str:
        name = next(name for name, pile in self.piles.items() if card in pile or card.lower() in pile)
        return WASTE if name == STOCK else name

    def _column_for(self, card: Card) -> str:
        """Of two twins, cover the one that stays longer, so that the card need not slide across later."""
        piles, rules = self.piles, self.game.pile_rules
        fitting = [name for name in self.game.columns[0] if takes(rules[name], piles[name], card)]
        return max(fitting, key=lambda name: self.goes_home_at[piles[name][-1]] if piles[name] else 0)
