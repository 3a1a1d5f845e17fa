"""What a pile's declared rule allows, and how to tell a player when it does not."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import PileRule
from solitaire_server.engine.cards import (
    ACE,
    KING,
    Card,
    Cards,
    card_name,
    is_face_down,
    is_red,
    rank,
    rank_name,
    suit,
    suit_name,
)


class IllegalMove(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("illegal_move", message)


def alternates_down(card: Card, top: Card) -> bool:
    return rank(card) + 1 == rank(top) and is_red(card) != is_red(top)


def follows_suit(card: Card, top: Card) -> bool:
    return rank(card) == rank(top) + 1 and suit(card) == suit(top)


def _a(rank_in_words: str) -> str:
    return f"an {rank_in_words}" if rank_in_words in ("ace", "8") else f"a {rank_in_words}"


class Build(NamedTuple):
    rank_under: Callable[[int], int]
    """The rank that a rank lies on. There is none beyond ace and king, unless the pile wraps."""
    suit_fits: Callable[[Card, Card], bool]
    needs: Callable[[Card, str], str]
    """What a card needs to lie on, given the name of that rank."""


BUILDS = {
    "down_in_alternate_colours": Build(
        lambda own: own + 1,
        lambda card, top: is_red(card) != is_red(top),
        lambda card, under: f"a {'black' if is_red(card) else 'red'} {under}",
    ),
    "down_in_any_suit": Build(lambda own: own + 1, lambda card, top: True, lambda card, under: _a(under)),
    "up_in_suit": Build(
        lambda own: own - 1,
        lambda card, top: suit(card) == suit(top),
        lambda card, under: f"the {under} of {suit_name(card)}",
    ),
    "to_thirteen": Build(lambda own: KING - own, lambda card, top: True, lambda card, under: f"{_a(under)} to make 13"),
}


def takes(rule: PileRule, pile: Cards, card: Card) -> bool:
    if not pile or rule.builds == "kings":
        return card[0] in rule.starts
    build = BUILDS.get(rule.builds)
    return build is not None and build.suit_fits(card, pile[-1]) and rank(pile[-1]) == _needed(rule, card)


def is_run(rule: PileRule, cards: Cards) -> bool:
    if rule.gives == "suited_run" and len(set(map(suit, cards))) > 1:
        return False
    return all(takes(rule, (lower,), upper) for lower, upper in pairwise(cards))


def movable(rule: PileRule, pile: Cards) -> Iterator[Cards]:
    """All that `pick_up` allows, shortest first."""
    most = {"nothing": 0, "top": 1}.get(rule.gives, len(pile))
    for start in reversed(range(len(pile))[len(pile) - most :]):
        if is_face_down(pile[start]) or not is_run(rule, pile[start : start + 2]):
            return
        yield pile[start:]


def pick_up(rule: PileRule, pile: Cards, card: Card) -> Cards:
    """The card, and those that come along."""
    if card not in pile:  # The same words whether it lies here face down or anywhere else.
        raise IllegalMove(f"The {card_name(card)} is not face up on that pile.")
    if rule.gives == "nothing":
        raise IllegalMove(f"Cards do not come back from a {rule.kind} in this game.")
    cards = pile[pile.index(card) :]
    if len(cards) > 1:
        if rule.gives == "top":
            raise IllegalMove(f"Only the top card of the {rule.kind} can be played.")
        if not is_run(rule, cards):
            in_suit = " in one suit" if rule.gives == "suited_run" else ""
            raise IllegalMove(f"Cards move together only if they form a run{in_suit}.")
    return cards


def why_not(rule: PileRule, pile: Cards, card: Card) -> str:
    """The reason to give when `takes` says no."""
    if pile or rule.builds in ("never", "kings"):
        return what_it_needs(rule, card)
    if not rule.starts:
        return "There is no card there."
    return f"Only {_a(rank_name(rank(rule.starts)))} can start an empty {rule.kind}."


def what_it_needs(rule: PileRule, card: Card) -> str:
    """Why a card cannot go on the cards of a pile with this rule."""
    if rule.builds == "never":
        why = {"cell": "A cell holds one card.", "foundation": "A whole suit leaves by itself, from king to ace."}
        return why.get(rule.kind, f"Cards cannot be put on the {rule.kind}.")
    if rule.builds == "kings":
        return "Only a king leaves alone. Other cards leave in pairs that make 13."
    if rule.kind == "foundation" and card[0] in rule.starts:
        return f"{_a(rank_name(rank(card))).capitalize()} needs an empty foundation."
    if ACE <= (needed := _needed(rule, card)) <= KING:
        return f"The {card_name(card)} needs {BUILDS[rule.builds].needs(card, rank_name(needed))}."
    return "A king can only go to an empty column." if rule.kind == "column" else "A king leaves alone."


def _needed(rule: PileRule, card: Card) -> int:
    needed = BUILDS[rule.builds].rank_under(rank(card))
    return (needed - ACE) % KING + ACE if rule.wraps else needed
