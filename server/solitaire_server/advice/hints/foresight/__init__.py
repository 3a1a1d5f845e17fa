"""Klondike's hints once the stock has been seen: the best way to turn the next card. docs/hints.md has the method."""

from solitaire_server.advice.hints.foresight.lines import best_line
from solitaire_server.advice.hints.foresight.sight import Sight
from solitaire_server.advice.hints.foresight.steps import first_step
from solitaire_server.advice.hints.klondike_plays import side_of
from solitaire_server.advice.hints.suggestion import Seen, Suggestion
from solitaire_server.engine.game import Game

__all__ = ["foresee"]


def foresee(game: Game, seen: Seen) -> Suggestion | None:
    """For a solo game with unlimited passes and a stock that has all been seen. None if no line is in sight."""
    side = side_of(game, seen, 0, may_turn_over=True)
    sight = Sight(side, home=[card for name in game.foundations for card in seen[name] if card])
    line = best_line(sight, game.rules.take_back)
    return first_step(sight, side, seen, line) if line else None
