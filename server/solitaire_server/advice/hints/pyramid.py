"""A hint at Pyramid. Cards only ever leave and the passes are counted, so no advice can go round in circles."""

from solitaire_server.advice.hints.suggestion import (
    SEE_THE_STOCK,
    UNKNOWN,
    Seen,
    Suggestion,
    as_piles,
    draw_until,
    suggest_move,
)
from solitaire_server.engine.cards import KING, rank
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Piles, Transfer


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    piles = as_piles(seen)
    best = max(game.moves(piles), key=lambda move: _worth(game, piles, move), default=None)
    if best and best.target in game.foundations:
        return suggest_move(game, best, "hint-leaves-alone")
    pair = suggest_move(game, best, "hint-makes-thirteen", other=piles[best.target][-1]) if best else None
    if best and (game.rules.strict or any(_worth(game, piles, best))):
        return pair
    # Two drawn cards may each be needed for the pyramid, so they are paired only to dig into the last waste.
    return _draw(game, piles, may_turn_over) or (None if may_turn_over else pair)


def _worth(game: Game, piles: Piles, move: Transfer) -> tuple[bool, int, int]:
    """A king, or else the most cards out of the pyramid, and then the most cards uncovered."""
    places = game.named("pyramid", 0)
    emptied = dict.fromkeys({move.source, move.target}.intersection(places), ())
    uncovered = len(game.uncovered(piles | emptied, places)) - len(game.uncovered(piles, places))
    return move.target in game.foundations, len(emptied), uncovered


def _draw(game: Game, piles: Piles, may_turn_over: bool) -> Suggestion | None:
    if UNKNOWN in piles["0.stock"]:
        return SEE_THE_STOCK
    free = [card for name in game.uncovered(piles, game.named("pyramid", 0)) for card in piles[name]]
    wanted = {KING - rank(card) for card in free}
    to_come = piles["0.stock"][::-1] + (piles["0.waste"] if may_turn_over else ())
    return next((draw_until(card) for card in to_come if rank(card) in wanted), None)
