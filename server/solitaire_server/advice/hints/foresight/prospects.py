"""How promising a position is, just as a card is turned and before its face is known."""

from typing import NamedTuple

from solitaire_server.advice.hints.foresight.sight import Position, Sight
from solitaire_server.advice.solver.bits import FIRST_TWINS, KINGS, SUITS, foundations, with_twins


class Features(NamedTuple):
    """Counts of cards. A cover counts once for each card that is hidden beneath it."""

    turned: int
    """The cover that has just moved."""
    in_talon: int
    """A card that is still in the talon can yet be played wherever it is needed."""
    playable: int
    """Of those, the ones that the next pass turns up and that have somewhere to go."""
    uncleared: int
    """Columns with nothing hidden that could still be cleared for a king."""
    shut_in: int
    """Cards that could soon go home, but for a run that cannot slide off them."""
    covers_placed: int
    """Covers that have a place."""
    covers_nearly_placed: int
    """Covers that would have one after a play from the talon. These count once each."""
    covers_rivalled: int
    """Covers whose twin has taken one of their two places."""
    covers_stranded: int
    """Covers that can neither move nor go home until some hidden card turns up."""
    hidden_rivalled: int
    hidden_stranded: int
    """The same two, for the cards that have not been seen."""


# For each draw, in hundredths of the log-odds of winning. docs/hints.md says how they were fitted.
WEIGHTS = {
    1: Features(
        turned=19,
        in_talon=17,
        playable=1,
        uncleared=40,
        shut_in=-10,
        covers_placed=10,
        covers_nearly_placed=9,
        covers_rivalled=-5,
        covers_stranded=-9,
        hidden_rivalled=-22,
        hidden_stranded=-39,
    ),
    3: Features(
        turned=16,
        in_talon=1,
        playable=8,
        uncleared=14,
        shut_in=-10,
        covers_placed=6,
        covers_nearly_placed=12,
        covers_rivalled=-7,
        covers_stranded=-6,
        hidden_rivalled=-21,
        hidden_stranded=-20,
    ),
}
ROOM = 57
"""In draw three, the weight of the logarithm of the number of positions that lie beyond."""


def prospects(sight: Sight, position: Position) -> int:
    weights = WEIGHTS[sight.talon.draw]
    return sum(weight * count for weight, count in zip(weights, _features(sight, position), strict=True))


def _features(sight: Sight, position: Position) -> Features:
    home, shown, dealt, left, cursor = position
    covers, bare = sight.covers & dealt, sight.bare(shown, dealt)
    placed, built = bare >> 4, shown & ~dealt & ~KINGS
    soon_home = _soon_home(sight.unseen)
    stranded = ~(soon_home | _placeable(shown, left, stuck=built & ~soon_home))
    rivalled = with_twins(built)
    nearly_placed = with_twins(sight.talon.reach(left, cursor).cards & placed) >> 4 & ~placed

    def depth(cards: int) -> int:
        return sum(hidden for cover, hidden in sight.depths.items() if cover & cards) if cards else 0

    return Features(
        turned=depth(sight.covers & ~dealt),
        in_talon=left.bit_count(),
        playable=(sight.talon.reach(left, 0).cards & (placed | foundations(home).next_up)).bit_count(),
        uncleared=(dealt & ~covers).bit_count(),
        shut_in=(shown & ~bare & soon_home).bit_count(),
        covers_placed=depth(covers & placed),
        covers_nearly_placed=(covers & nearly_placed).bit_count(),
        covers_rivalled=depth(covers & rivalled),
        covers_stranded=depth(covers & stranded),
        hidden_rivalled=(sight.unseen & rivalled).bit_count(),
        hidden_stranded=(sight.unseen & stranded).bit_count(),
    )


def _soon_home(unseen: int) -> int:
    """The cards with no hidden card below them in their suit."""
    cards = 0
    for suit_cards in SUITS:
        hidden = unseen & suit_cards
        cards |= suit_cards & (hidden ^ (hidden - 1))  # Up to the lowest bit, or all if there is none.
    return cards


def _placeable(shown: int, left: int, stuck: int) -> int:
    """The cards for which the columns, with the talon's help, could make a place. A stuck twin keeps one for itself."""
    bearers, unrivalled = shown, ~with_twins(stuck)
    while True:
        both = (bearers & bearers >> 1 & FIRST_TWINS) * 3
        placeable = both >> 4 | with_twins(bearers) >> 4 & unrivalled | KINGS
        if not left & placeable & ~bearers:
            return placeable
        bearers |= left & placeable
