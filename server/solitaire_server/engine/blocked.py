"""Whether a Klondike player can still get anywhere. A race asks after every move, so a set of cards is 52 bits."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import or_

from solitaire_server.engine.cards import ACE, KING, RANKS, SUITS, Card, Cards, is_face_down, rank
from solitaire_server.engine.piles import alternates_down, follows_suit

_BITS = {rank + suit: 1 << 4 * row + place for row, rank in enumerate(RANKS) for place, suit in enumerate(SUITS)}


def _those_that(fit: Callable[[Card], bool]) -> int:
    return sum(bit for face, bit in _BITS.items() if fit(face))


_ACES, _KINGS = _those_that(lambda card: rank(card) == ACE), _those_that(lambda card: rank(card) == KING)


@cache
def _bit(card: Card) -> int:
    """Zero for a card that is face down."""
    return _BITS.get(card[:2], 0)


@cache
def _goes_on(top: Card) -> int:
    return _those_that(lambda card: alternates_down(card, top))


@cache
def _goes_home_on(top: Card) -> int:
    return _those_that(lambda card: follows_suit(card, top))


def can_progress(
    columns: list[Cards], foundations: Iterable[Cards], drawable: Cards, returnable: Sequence[Cards] = ()
) -> bool:
    """Whether a card can be turned, played from the waste or put on a foundation where it is not already.

    `returnable` are the foundations from which cards may be taken back.
    """
    in_hand = reduce(or_, map(_bit, drawable), 0)
    tops = places = homes = 0
    for column in columns:
        tops |= _bit(column[-1]) if column else 0
        places |= _goes_on(column[-1]) if column else _KINGS
    for pile in foundations:
        homes |= _goes_home_on(pile[-1]) if pile else _ACES

    # Slide every run that can slide and take back every card that can come, and count each place that this opens as
    # open from then on, without ever covering one. That finds too many moves rather than too few, so no block is false.
    known = None
    while not (places & in_hand or homes & (in_hand | tops)):
        if known == (known := (tops, places)):
            return False
        for pile in returnable:
            for card in reversed(pile):
                if not places & _bit(card):
                    break
                places |= _goes_on(card)
        for column in columns:
            for index, card in enumerate(column):
                if not places & _bit(card):
                    continue
                if index == 0:
                    places |= _KINGS
                elif is_face_down(under := column[index - 1]):
                    return True
                else:
                    tops |= _bit(under)
                    places |= _goes_on(under)
    return True
