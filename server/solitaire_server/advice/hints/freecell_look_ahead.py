"""A hint at FreeCell where the solver cannot tell: dig out the low cards, and keep the cells and columns free."""

from functools import lru_cache
from itertools import pairwise

from solitaire_server.advice.hints.plans import Plan, best_plan
from solitaire_server.advice.hints.suggestion import Seen, Suggestion, as_piles, suggest_move
from solitaire_server.engine.cards import KING, Card, Cards, rank
from solitaire_server.engine.game import Game
from solitaire_server.engine.piles import alternates_down
from solitaire_server.engine.table import Piles

DEPTH = 4
HOME, IN_A_CELL, SPACE, OUT_OF_ORDER, BURYING = 20, -24, 36, -14, 1


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    piles = as_piles(seen)
    for move in game.moves(piles, targets=game.foundations):
        if _is_safe(game, piles, move.cards[0]):
            return suggest_move(game, move, "hint-goes-up-safely")
    plan = best_plan(game, piles, lambda name, pile: _worth(game.pile_rules[name].kind, pile), DEPTH)
    return _suggest_first(game, plan) if plan else None


def _is_safe(game: Game, piles: Piles, card: Card) -> bool:
    """Whether both cards that could lie on it have gone up. An ace never needs to."""
    return rank(card) <= 2 or sum(alternates_down(up, card) for name in game.foundations for up in piles[name]) == 2


@lru_cache(maxsize=4096)
def _worth(kind: str, pile: Cards) -> int:
    if kind != "column":
        return len(pile) * (HOME if kind == "foundation" else IN_A_CELL)
    if not pile:
        return SPACE
    worth, lowest = rank(pile[0]), rank(pile[0])
    for under, card in pairwise(pile):
        worth += 0 if alternates_down(card, under) else OUT_OF_ORDER
        worth -= BURYING * (KING - lowest) * (rank(card) > lowest)
        lowest = min(lowest, rank(card))
    return worth


def _suggest_first(game: Game, plan: Plan) -> Suggestion:
    first = plan[0]
    if first.target in game.foundations:
        return suggest_move(game, first, "hint-goes-up-for-want-of-better")
    if freed := [move.cards[0] for move in plan if move.target in game.foundations]:
        return suggest_move(game, first, "hint-helps-to-free", other=freed[0])
    if game.pile_rules[first.source].kind == "cell":
        return suggest_move(game, first, "hint-frees-cell")
    return suggest_move(game, first, "hint-makes-way" if plan[1:] else "hint-tidies")
