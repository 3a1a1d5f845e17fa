"""Whether a seat at Klondike or Nerts can get anywhere. A race asks after every move, so a set of cards is 52 bits."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import or_

from solitaire_server.engine.cards import RANKS, SUITS, Card, Cards, is_face_down
from solitaire_server.engine.piles import alternates_down, follows_suit

_BITS = {rank + suit: 1 << 4 * row + place for row, rank in enumerate(RANKS) for place, suit in enumerate(SUITS)}


def _those_that(fit: Callable[[Card], bool]) -> int:
    return sum(bit for face, bit in _BITS.items() if fit(face))


@cache
def _of_ranks(ranks: str) -> int:
    return _those_that(lambda card: card[0] in ranks)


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
    columns: list[Cards],
    foundations: Iterable[Cards],
    drawable: Cards,
    returnable: Sequence[Cards] = (),
    starts: str = "K",
) -> bool:
    """Whether a card can be turned, played from the waste or put on a foundation where it is not already.

    `drawable` includes the top of a reserve. `returnable` are the foundations from which cards may be taken back, and
    `starts` the ranks that fill a space.
    """
    in_hand = reduce(or_, map(_bit, drawable), 0)
    aces, fillers = _of_ranks("A"), _of_ranks(starts)
    tops = places = homes = 0
    for column in columns:
        tops |= _bit(column[-1]) if column else 0
        places |= _goes_on(column[-1]) if column else fillers
    for pile in foundations:
        homes |= _goes_home_on(pile[-1]) if pile else aces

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
                    places |= fillers
                elif is_face_down(under := column[index - 1]):
                    return True
                else:
                    tops |= _bit(under)
                    places |= _goes_on(under)
    return True
