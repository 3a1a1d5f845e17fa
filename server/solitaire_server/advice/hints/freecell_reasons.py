"""Why a move of a winning line at FreeCell is made: what it does at once, or else what the line does with it."""

from solitaire_server.advice.hints.suggestion import Move
from solitaire_server.advice.solver.freecell import safe_cards
from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.table import Piles
from solitaire_server.text import text


def reason_for(game: Game, piles: Piles, move: Move, later: list[Move]) -> str:
    card, source, target = move
    beneath = piles[source][: piles[source].index(card)]
    if target == ANY_FOUNDATION and card in safe_cards(game, piles):
        return text("hint-goes-up-safely", card=card)
    if game.kinds[source] == "cell":
        return text("hint-frees-cell", card=card)
    if not beneath:
        heir = next((other for other, _, place in later if place == source), None)
        if heir in (None, card):
            return text("hint-clears-column", card=card)
        return text("hint-clears-column-for", card=card, other=heir)
    if later[0] == (beneath[-1], source, ANY_FOUNDATION):
        return text("hint-frees-card", card=card, other=beneath[-1])
    if target == ANY_FOUNDATION:
        return text("hint-goes-up", card=card)
    key, other = _purpose(game, move, beneath[-1], later)
    return text(key, card=card, other=other)


def _purpose(game: Game, move: Move, uncovered: Card, later: list[Move]) -> tuple[str, Card]:
    """The first card to gain by a move: one that is dug out from under it, or that takes a place which it makes."""
    card, source, target = move
    is_a_base = game.kinds[target] == "column"
    for other, origin, place in later:
        if origin == source and game.kinds.get(place) != "cell":
            return "hint-helps-to-free", other
        if place == source or (place == target and is_a_base):
            return ("hint-helps-to-free", uncovered) if other == card else ("hint-makes-room", other)
        if origin == target:
            is_a_base = False  # It has moved on, so what comes to its place owes nothing to it.
    return "hint-helps-to-free", uncovered
