"""From the search's numbers to the steps that a player makes, each of them played through the engine."""

from solitaire_server.advice.solver.freecell.moves import CELL, FOUNDATION, SPACE
from solitaire_server.advice.solver.freecell.position import CARDS, heights_of, safe
from solitaire_server.advice.solver.freecell.tidy import Shift
from solitaire_server.advice.solver.line import Step
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.table import Piles, Table


def play_out(game: Game, table: Table, shifts: list[Shift]) -> list[Step]:
    """A room finishes the game once no card lies on a lower one. From there on, the line only sends cards up too."""
    play, line = game.begin(table, 0), list[Step]()
    piles = play.table.piles

    def move(card: Card, target: str) -> None:
        source = next(name for name, pile in piles.items() if card in pile)
        game.move(play, card, source, target)
        line.append((card, source, target))

    def send_up_safe_cards() -> None:
        while free := [card for card in safe_cards(game, piles) if _is_free(piles, card)]:
            move(free[0], ANY_FOUNDATION)

    send_up_safe_cards()
    for card, place in shifts:
        move(CARDS[card], _pile_for(game, piles, place))
        send_up_safe_cards()
    if not game.is_out(play.table, 0):
        raise AssertionError("The solver's plan does not win.")
    return line


def safe_cards(game: Game, piles: Piles) -> list[Card]:
    """The cards that can go up, once they are free, with no risk to the game. The lowest comes first."""
    return [CARDS[card] for card in sorted(safe(heights_of(game, piles)))]


def _is_free(piles: Piles, card: Card) -> bool:
    return any(pile[-1:] == (card,) for pile in piles.values())


def _pile_for(game: Game, piles: Piles, place: int) -> str:
    if place == FOUNDATION:
        return ANY_FOUNDATION
    top = () if place in (CELL, SPACE) else (CARDS[place],)
    return next(name for name in game.named("cell" if place == CELL else "column", 0) if piles[name][-1:] == top)
