"""Easier games, in which only some cards keep to the rules. A position that is lost even there is lost.

A *strict* card moves as in the real game. A *free* card needs a place to move to, but takes up none. Once it has been
in a column it stays shown, and offers its own place for ever, even after going home. So a free card's move is never a
mistake and is made at once, which leaves only the strict cards to be searched.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solitaire_server.advice.solver.bits import DECK, KINGS, SUITS, each, places_for, with_twins
from solitaire_server.advice.solver.layout import Layout, Position


class Strictness(NamedTuple):
    cards: int
    front: int
    """This many cards at the front of the talon must be reached by drawing. The others can be had at any time."""


class EasierGame:
    """For a layout with unlimited passes."""

    def __init__(self, layout: Layout, take_back: bool, strictness: Strictness) -> None:
        self.layout, self.strictness = layout, strictness
        self.strict, self.free = strictness.cards, DECK & ~strictness.cards
        self.front = sum(layout.talon.order[: strictness.front])
        self.returning = self.strict if take_back else 0
        self.movable = DECK & ~(layout.floor & KINGS)
        """A king that was dealt to the floor gains nothing from another column."""

    def view_of(self, position: Position) -> Position:
        """A position of a stricter game, as this one sees it. A cursor beyond the front is as good as none."""
        home, shown, dealt, left, cursor = position
        return position if cursor < (left & self.front).bit_count() else (home, shown, dealt, left, 0)

    def is_won(self, position: Position) -> bool:
        """With no card hidden and none to draw for, the lowest card can always go home."""
        _, _, dealt, left, _ = position
        return not (dealt & ~self.layout.floor or left & self.front)

    def settled(self, position: Position) -> tuple[Position, int]:
        """The position once the free cards have made all their moves, and its bare places."""
        layout, strict, free = self.layout, self.strict, self.free
        home, shown, dealt, left, cursor = position
        while True:
            bare, at_hand = layout.bare(shown & (strict | dealt), dealt, shown), left & ~self.front
            rising = free & _next_up(home) & (shown & bare | at_hand)
            landing = free & bare >> 4 & (shown & dealt & self.movable | (at_hand | home) & ~shown)
            moving = rising | landing
            if not moving:
                return (home, shown, dealt, left, cursor), bare
            home, shown, left = home | rising, shown | landing, left & ~moving
            if moving & dealt:
                for card in each(moving & dealt):
                    shown |= layout.beneath[card]
                dealt &= ~moving

    def onward(self, position: Position, bare: int) -> Iterator[Position]:
        """Where each move that is worth trying leads from a settled position, best first."""
        home, shown, dealt, left, cursor = position
        beneath, next_up, fits = self.layout.beneath, _next_up(home), bare >> 4
        rising = next_up & shown & bare
        for card in each(rising & dealt):
            yield home | card, shown ^ card | beneath[card], dealt ^ card, left, cursor
        for card in each(fits & shown & dealt & self.movable):
            yield home, shown | beneath[card], dealt ^ card, left, cursor

        at_hand, front = left & ~self.front, left & self.front
        drawable = self.layout.talon.reach(front, cursor).cards if front else 0
        # A free card that fits in a column does better to go home by way of it.
        for card in each(rising & ~dealt | next_up & (at_hand | drawable & ~(fits & self.free))):
            yield home | card, shown & ~card, dealt, *self._talon_without(card, left, cursor)

        returnable = home & self.returning
        wanted = self._wanted(position, bare, drawable) if fits & (at_hand | returnable) else 0
        for card in each(fits & (drawable | at_hand & wanted)):
            yield home, shown | card, dealt, *self._talon_without(card, left, cursor)
        for card in each(fits & wanted & _tops(returnable)):
            yield home ^ card, shown | card, dealt, left, cursor

    def _talon_without(self, card: int, left: int, cursor: int) -> tuple[int, int]:
        talon, front = self.layout.talon, left & self.front
        if card & front:
            cursor = talon.plain(front ^ card, talon.reach(front, cursor).cursors[card])
        return left & ~card, cursor

    def _wanted(self, position: Position, bare: int, drawable: int) -> int:
        """The missing places that some move is waiting for, and the cards that must come down first to make them.

        Any other card that can be had at any time, from the talon or a foundation, can as well come down later.
        """
        home, shown, dealt, left, _ = position
        at_hand, returnable = left & ~self.front, home & self.returning
        waiting = shown & dealt & self.movable | drawable | (at_hand | home) & self.free & ~shown
        places, wanted = places_for(waiting) | with_twins(_next_up(home) & shown), 0
        while places := places & ~bare & ~wanted:
            places |= _and_higher(places & returnable) & returnable
            wanted |= places
            places = places_for(places & (at_hand | returnable))
        return wanted


# Free cards stay home when a strict one below them is taken back, so these foundations can have gaps.


@lru_cache(maxsize=10_000)
def _next_up(home: int) -> int:
    return sum(_lowest(suit & ~home) for suit in SUITS)


@lru_cache(maxsize=10_000)
def _tops(cards: int) -> int:
    return sum(1 << (suit & cards).bit_length() >> 1 for suit in SUITS)


@lru_cache(maxsize=10_000)
def _and_higher(cards: int) -> int:
    return sum(suit & -_lowest(suit & cards) for suit in SUITS)


def _lowest(cards: int) -> int:
    return cards & -cards
