"""Whether cards can only slide to and fro. A slide sets nothing off, and leaves a place that takes its cards back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solitaire_server.engine.cards import is_face_down
from solitaire_server.engine.piles import takes
from solitaire_server.engine.table import Piles, Table, Transfer

if TYPE_CHECKING:
    from solitaire_server.engine.game import Game

MOST_SLIDES = 150
"""A solo game asks after every move. Nearly always, one of the first moves tried is more than a slide."""


def can_only_slide(game: "Game", table: Table, has_way_out: Callable[[Piles], bool] = lambda piles: False) -> bool:
    """Whether every move is a slide, here and wherever slides lead. False if there are too many to try.

    It stops at a move that turns a card, so no hidden card has a say. It does not draw: that is for `has_way_out`.
    """
    reached, known, tried = [table], {_unordered(game, table.piles)}, 0
    for before in reached:
        for move in game.moves(before.piles):
            tried += 1
            if tried > MOST_SLIDES or not (after := _after_slide(game, before, move)):
                return False
            if (position := _unordered(game, after.piles)) not in known:
                known.add(position)
                reached.append(after)
        if has_way_out(before.piles):
            return False
    return True


def _after_slide(game: "Game", table: Table, move: Transfer) -> Table | None:
    left = table.piles[move.source][: -len(move.cards)]
    if move.target in game.foundations or any(map(is_face_down, left[-1:])):
        return None
    if not takes(game.pile_rules[move.source], left, move.cards[0]):
        return None
    game.put_down(play := game.begin(table, 0), move.source, move.target, move.cards)
    return play.table if len(play.transfers) == 1 else None


def _unordered(game: "Game", piles: Piles) -> object:
    """One column is as good as another, and so is one cell."""
    return frozenset(zip(map(game.kinds.get, piles), piles.values(), strict=True))
