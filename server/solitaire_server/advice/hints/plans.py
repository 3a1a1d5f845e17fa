"""Looking a few moves ahead, in games where a move can be taken back by another.

A plan is a chain of moves, each of which follows up the one before. What is left of a plan after its first move is a
plan too, so the best position in sight never gets worse, and until a better one appears it comes nearer with each
step. That is why hints cannot go round in circles, and why the search is cut off by depth and never by time.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from msgspec.structs import astuple

from solitaire_server.engine.cards import Cards, is_face_down
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Piles, Transfer

Plan = tuple[Transfer, ...]
Worth = Callable[[str, Cards], int]
"""Of one pile, by its name. A position is worth the sum."""


def best_plan(game: Game, piles: Piles, worth: Worth, depth: int) -> Plan:
    """The shortest way to the best position in sight. It is empty if none is better than this one."""
    best: tuple[int, Plan] = 0, ()
    reached: list[tuple[int, Plan, Piles]] = [(0, (), piles)]
    for _ in range(depth):
        further = {}
        for gain, plan, before in reached:
            for move in _follow_ups(game, before, plan[-1]) if plan else _sensible(game, before, game.moves(before)):
                source, target, cards = astuple(move)
                left, built = before[source][: -len(cards)], before[target] + cards
                total = gain + worth(source, left) + worth(target, built)
                total -= worth(source, before[source]) + worth(target, before[target])
                if total > best[0]:
                    best = total, (*plan, move)
                if len(plan) + 1 < depth and not turns_a_card(before, move):  # Nobody can see beyond a turned card.
                    after = before | {source: left, target: built}
                    further[move, *after.values()] = total, (*plan, move), after
        reached = list(further.values())
    return best[1]


def turns_a_card(piles: Piles, move: Transfer) -> bool:
    return any(map(is_face_down, piles[move.source][: -len(move.cards)][-1:]))


def _follow_ups(game: Game, piles: Piles, last: Transfer) -> Iterator[Transfer]:
    """Play the card that was uncovered, or put something where the last one lay."""
    onto_it = game.moves(piles, targets=[last.source]) if last.source in game.columns[0] else ()
    moves = _sensible(game, piles, chain(game.moves(piles, [last.source]), onto_it))
    return (move for move in moves if move.cards != last.cards)


def _sensible(game: Game, piles: Piles, moves: Iterable[Transfer]) -> Iterator[Transfer]:
    """One empty pile of a kind is as good as another, and is tried only with a single card and with the longest run."""
    into_spaces: dict[tuple[str, str, bool], Transfer] = {}
    for move in moves:
        source, target, cards = astuple(move)
        if piles[target]:
            yield move
        else:
            key = source, game.pile_rules[target].kind, len(cards) > 1
            if key not in into_spaces or len(cards) > len(into_spaces[key].cards):
                into_spaces[key] = move
    for (source, kind, _), move in into_spaces.items():
        if (move.cards, kind) != (piles[source], game.pile_rules[source].kind):  # That would only change places.
            yield move
