"""A quick proof that some dealt card can never move."""

from solitaire_server.advice.solver.bits import each, foundations
from solitaire_server.advice.solver.layout import Layout, Position


def is_deadlocked(layout: Layout, position: Position) -> bool:
    """Play a game so generous that no move can be a mistake, and see whether even that one sticks.

    Any talon card can be had. A card that has moved takes up no place, yet offers one for ever, even from a
    foundation. So whatever a real game could move, under any rules, moves here too.
    """
    home, shown, dealt, left, _ = position
    moved = 0
    while dealt:
        bare = layout.bare(shown, dealt, ghosts=home | moved)
        rising = foundations(home).next_up & ((shown | moved) & bare | left)
        leaving = rising | bare >> 4 & (shown & dealt | left)
        if not leaving:
            return True
        for card in each(leaving & dealt):
            shown |= layout.beneath[card]
        home |= rising
        moved |= leaving
        shown, dealt, left = shown & ~leaving, dealt & ~leaving, left & ~leaving
    return False
