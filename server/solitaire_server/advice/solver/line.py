"""From a plan to the steps that a player makes, each of them played through the engine."""

from solitaire_server.advice.solver.bits import CARD
from solitaire_server.advice.solver.layout import Move
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.piles import takes
from solitaire_server.engine.table import Table

Step = tuple[str, str, str] | None
"""A card, its pile, and the target pile or "f". None is a draw."""


def play_out(game: Game, table: Table, plan: list[Move]) -> list[Step]:
    play = game.begin(table, 0)
    piles = play.table.piles
    line: list[Step] = []
    goes_home_at = {CARD[bit]: index for index, (bit, goes_home) in enumerate(plan) if goes_home}

    def move(card: Card, source: str, target: str) -> None:
        game.move(play, card, source, target)
        line.append((card, source, target))

    def column_for(card: Card) -> str:
        """Of two twins, cover the one that stays longer, so that the card need not slide across later."""
        fitting = [name for name in game.columns[0] if takes(game.pile_rules[name], piles[name], card)]
        return max(fitting, key=lambda name: goes_home_at[piles[name][-1]] if piles[name] else 0)

    for bit, goes_home in plan:
        card = CARD[bit]
        source = next(name for name, pile in piles.items() if card in pile or card.lower() in pile)
        if source in ("0.stock", "0.waste"):
            source = "0.waste"
            while piles[source][-1:] != (card,):
                game.draw(play)
                line.append(None)
        elif goes_home and piles[source][-1] != card:
            cover = piles[source][piles[source].index(card) + 1]
            move(cover, source, column_for(cover))
        move(card, source, ANY_FOUNDATION if goes_home else column_for(card))
    if not game.is_out(play.table, 0):
        raise AssertionError("The solver's plan does not win.")
    return line


def written(line: list[Step]) -> str:
    """As in `draw 5H>f 4C>t0`."""
    return " ".join(f"{step[0][:2]}>{step[2].removeprefix('0.')}" if step else "draw" for step in line)
