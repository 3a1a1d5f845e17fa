"""What a player knows of a table, as the solver's sets of cards, and the plays that it allows.

As in the solver, a position does not record which run lies on which twin, and drawing is not a play. Unlike there, a
card that is turned stays unknown: its column takes no further part.
"""

from collections.abc import Iterable

from solitaire_server.advice.hints.klondike_plays import Side
from solitaire_server.advice.solver.bits import BIT, DECK, KINGS, SPACE, bare_pairs, each, foundations, with_twins
from solitaire_server.advice.solver.talon import Talon
from solitaire_server.engine.cards import Card

Position = tuple[int, int, int, int, int]
"""The cards that are home, shown in columns, still lying as dealt, and left in the talon; then the talon's cursor.

A king at the bottom of a column does not count as dealt, since it has nowhere better to go.
"""

Play = tuple[int, bool]
"""A card, and whether it goes home. If not, it goes to a column."""


def bit(card: Card) -> int:
    return BIT[card[:2] + "0"]


def bits(cards: Iterable[Card]) -> int:
    return sum(set(map(bit, cards)))


class Sight:
    """What does not change during a search."""

    def __init__(self, side: Side, home: Iterable[Card]) -> None:
        self.columns = len(side.runs)
        self.depths = {bit(run[0]): hidden for run, hidden in zip(side.runs, side.hidden, strict=True) if hidden}
        """How many hidden cards lie beneath each cover."""
        self.covers = sum(self.depths)
        """The cards that lie straight on a hidden one."""
        self.talon = Talon([bit(card) for card in side.talon if card], side.game.rules.draw, turnovers=None)
        self._drawn = side.drawn

        gone_up, left = bits(home), sum(self.talon.order)
        shown = bits(card for run in side.runs for card in run)
        dealt = self.covers | bits(run[0] for run in side.runs if run) & ~KINGS
        self.unseen = DECK & ~(gone_up | shown | left)
        self.start: Position = (gone_up, shown, dealt, left, self.talon.plain(left, side.drawn))

    def bare(self, shown: int, dealt: int) -> int:
        """The pairs of twins of which one can be laid bare, and SPACE if a column is empty."""
        pairs = bare_pairs(shown, shown & ~dealt)
        in_use = (shown & (dealt | KINGS)).bit_count() + (self.covers & ~dealt).bit_count()
        return pairs | SPACE if in_use < self.columns else pairs

    def allows(self, position: Position, play: Play) -> bool:
        """Whether the play is legal, supposing that cards may be taken back."""
        home, shown, dealt, left, cursor = position
        card, goes_home = play
        bare, drawable = self.bare(shown, dealt), self.talon.reach(left, cursor).cards
        if goes_home:
            return bool(card & foundations(home).next_up & (shown & bare | drawable))
        return bool(card & bare >> 4 & (dealt | drawable | foundations(home).tops))

    def safe_cards(self, position: Position) -> int:
        """Those that can go home now at no cost. In draw three, none in the talon can: the others would shift."""
        home, shown, dealt, left, _ = position
        next_up, _, safe, _ = foundations(home)
        cards = next_up & safe & (shown | left if self.talon.is_open else shown)
        return cards and cards & (self.bare(shown, dealt) | left)

    def nearest(self, cards: int) -> int:
        """The one that takes fewest draws at the start, if they are made one card at a time."""
        order, top = self.talon.order, max(self._drawn - 1, 0)
        return next(card for card in (*each(cards & ~sum(order)), *order[top:], *order[:top]) if card & cards)

    def plays(self, position: Position, take_back: bool = False) -> list[Play]:
        """The plays that are worth trying."""
        if safe_cards := self.safe_cards(position):
            return [(next(each(safe_cards)), True)]
        home, shown, dealt, left, cursor = position
        next_up, tops, safe, _ = foundations(home)
        bare, drawable = self.bare(shown, dealt), self.talon.reach(left, cursor).cards
        going_up = next_up & (shown & bare | drawable)

        movers = dealt & self.covers | (_of_use(position, bare) if self.talon.is_open else drawable)
        if movers & KINGS and not bare & SPACE:
            movers |= dealt  # A column is cleared only for a king.
        if take_back:
            movers |= tops & ~safe
        moving = movers & bare >> 4 & ~(going_up & safe)
        return [(card, False) for card in each(moving)] + [(card, True) for card in each(going_up)]

    def after(self, position: Position, play: Play) -> Position:
        home, shown, dealt, left, cursor = position
        card, goes_home = play
        if card & left:
            cursor = self.talon.plain(left ^ card, self.talon.reach(left, cursor).cursors[card])
            left ^= card
        if goes_home:
            return home | card, shown & ~card, dealt & ~card, left, cursor
        return home & ~card, shown | card, dealt & ~card, left, cursor


def _of_use(position: Position, bare: int) -> int:
    """The talon's cards that would help to give a column's card a place. In draw one, the others can always wait."""
    home, shown, dealt, left, _ = position
    # A card that is due is freed by its twin, to which the run on it can slide.
    wanted = with_twins(dealt & ~(bare >> 4)) << 4 | with_twins(foundations(home).next_up & shown & ~bare)
    of_use = 0
    while wanted := wanted & (left | home):
        of_use |= wanted
        wanted = with_twins(wanted & ~(bare >> 4)) << 4
    return of_use & left
