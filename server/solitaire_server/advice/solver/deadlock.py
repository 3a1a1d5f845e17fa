"""A quick proof that some dealt card can never move."""

from solitaire_server.advice.solver.bits import each, foundations
from solitaire_server.advice.solver.layout import Layout, Position


def is_deadlocked(layout: Layout, position: Position) -> bool:
    """Play a game so generous that no move can be a mistake, and see whether even that one sticks.

    Any talon card can be had. A card that moves takes up no place from then on. Once it has been in a column it offers
    a place there for ever, even from a foundation. So whatever a real game could move, under any rules, moves here too.
    """
    home, shown, dealt, left, _ = position
    ghosts = 0
    while dealt:
        bare = layout.bare(shown, dealt, ghosts)
        rising = foundations(home).next_up & ((shown | ghosts) & bare | left)
        landing = bare >> 4 & (shown & dealt | (left | home) & ~ghosts)
        moving = rising | landing
        if not moving:
            return True
        home |= rising
        ghosts |= landing | rising & shown
        for card in each(moving & dealt):
            shown |= layout.beneath[card]
        shown, dealt, left = shown & ~moving, dealt & ~moving, left & ~moving
    return False
