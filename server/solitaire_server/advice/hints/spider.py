"""A hint at Spider: turn cards and join runs, and deal when that is done."""

from functools import lru_cache
from itertools import pairwise

from solitaire_server.advice.hints.plans import Plan, best_plan, turns_a_card
from solitaire_server.advice.hints.suggestion import Seen, Suggestion, as_piles, suggest_move
from solitaire_server.engine.cards import KING, Cards, is_face_down, rank, suit
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Piles
from solitaire_server.text import text

DEPTH = 3
IN_SUIT, OFF_SUIT, OUT_OF_ORDER, HIDDEN, FULL_RUN = 10, 0, -8, -15, 100
SPACE = 12
"""Gained once the stock is dealt out. Until then it is lost, and by more than a split run, since it stops the deal."""


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    piles = as_piles(seen)
    space = -SPACE if piles["0.stock"] else SPACE
    if plan := best_plan(game, piles, lambda _, column: _worth(column) if column else space, DEPTH):
        return suggest_move(game, plan[0], _reason_key(piles, plan))
    if piles["0.stock"] and all(piles[name] for name in game.columns[0]):
        return Suggestion(None, text("hint-deal-row"))
    return None


@lru_cache(maxsize=4096)
def _worth(column: Cards) -> int:
    """A face-down card on top is about to turn."""
    hidden = sum(map(is_face_down, column[:-1]))
    worth, run = HIDDEN * hidden, 1
    for lower, upper in pairwise(column[hidden:]):
        in_order, in_suit = rank(lower) == rank(upper) + 1, suit(lower) == suit(upper)
        worth += OUT_OF_ORDER if not in_order else IN_SUIT if in_suit else OFF_SUIT
        run = run + 1 if in_order and in_suit else 1
    return worth + FULL_RUN * (run == KING)


def _reason_key(piles: Piles, plan: Plan) -> str:
    first = plan[0]
    if turns_a_card(piles, first):
        return "hint-turns-card"
    if len(plan) > 1:
        return "hint-makes-way"
    if not (under := piles[first.target][-1:]):
        return "hint-fills-space-to-deal" if piles["0.stock"] else "hint-fills-space"
    if suit(under[0]) == suit(first.cards[0]):
        return "hint-joins-suit"
    return "hint-puts-in-order"
