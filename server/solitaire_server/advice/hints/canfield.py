"""A hint at Canfield, where the reserve comes first.

Each move sends a card up, takes one from the reserve or the waste, or joins two columns, and none of that is undone.
Part of a run moves only to free a card that then goes up, before the run could be joined again.
"""

from solitaire_server.advice.hints.suggestion import (
    SEE_THE_STOCK,
    UNKNOWN,
    Seen,
    Suggestion,
    as_piles,
    draw_until,
    suggest_move,
)
from solitaire_server.engine.game import Game
from solitaire_server.engine.games.canfield import playable_by_drawing
from solitaire_server.engine.table import Piles, Transfer

REASONS = {
    ("reserve", "foundation"): "hint-goes-up-from-reserve",
    ("reserve", "column"): "hint-out-of-reserve",
    ("column", "foundation"): "hint-goes-up",
    ("whole column", "column"): "hint-clears-column",
    ("waste", "foundation"): "hint-goes-up-from-waste",
    ("in the way", "column"): "hint-frees-card-beneath",
    ("waste", "column"): "hint-out-of-waste",
}
"""Best first, by where a move comes from and goes to."""


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    piles = as_piles(seen)
    moves = {_kind(game, piles, move): move for move in game.moves(piles)}
    for kind, key in REASONS.items():
        if kind in moves:
            return suggest_move(game, moves[kind], key)
    if UNKNOWN in piles["0.stock"]:
        return SEE_THE_STOCK
    return next(map(draw_until, playable_by_drawing(game, piles)), None)


def _kind(game: Game, piles: Piles, move: Transfer) -> tuple[str, str]:
    source, target = game.pile_rules[move.source].kind, game.pile_rules[move.target].kind
    if source == target:
        left = piles[move.source][: -len(move.cards)]
        if not left and piles[move.target]:
            return "whole column", target
        if left and game.foundation_for(piles, left[-1]):
            return "in the way", target
    return source, target
