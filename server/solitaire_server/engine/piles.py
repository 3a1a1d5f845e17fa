"""The protocol's pile rules, applied to the engine's cards, and how to tell a player what they do not allow."""

from collections.abc import Callable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from solitaire_protocol import piles
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import PileRule
from solitaire_protocol.text import Sentence
from solitaire_server.engine.cards import (
    ACE,
    KING,
    Card,
    Cards,
    is_face_down,
    is_red,
    rank,
    suit,
)
from solitaire_server.text import text


class IllegalMove(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("illegal_move", message)


def alternates_down(card: Card, top: Card) -> bool:
    return rank(card) + 1 == rank(top) and is_red(card) != is_red(top)


def follows_suit(card: Card, top: Card) -> bool:
    return rank(card) == rank(top) + 1 and suit(card) == suit(top)


class Build(NamedTuple):
    """A `Fit`, with its words."""

    rank_under: Callable[[int], int]
    suit_fits: Callable[[Card, Card], bool]
    refusal: Callable[[Card, int], Sentence]
    """What a card needs to lie on, given that rank."""


BUILDS = {
    "down_in_alternate_colours": Build(
        *piles.FITS["down_in_alternate_colours"],
        lambda card, under: text(
            "refusal-needs-colour", card=card, rank=under, colour="black" if is_red(card) else "red"
        ),
    ),
    "down_in_any_suit": Build(
        *piles.FITS["down_in_any_suit"],
        lambda card, under: text("refusal-needs-rank", card=card, rank=under),
    ),
    "up_in_suit": Build(
        *piles.FITS["up_in_suit"],
        lambda card, under: text("refusal-needs-card", card=card, rank=under, suit=suit(card)),
    ),
    "to_thirteen": Build(
        *piles.FITS["to_thirteen"],
        lambda card, under: text("refusal-needs-thirteen", card=card, rank=under),
    ),
}


def takes(rule: PileRule, pile: Cards, card: Card) -> bool:
    return piles.takes(rule, pile, card, BUILDS)


def is_run(rule: PileRule, cards: Cards) -> bool:
    return piles.is_run(rule, cards, BUILDS)


def movable(rule: PileRule, pile: Cards) -> Iterator[Cards]:
    """All that `pick_up` allows, shortest first."""
    return piles.runs(rule, tuple(filterfalse(is_face_down, pile)), BUILDS)


def pick_up(rule: PileRule, pile: Cards, card: Card) -> Cards:
    """The card, and those that come along."""
    if card not in pile:  # The same words whether it lies here face down or anywhere else.
        raise IllegalMove(text("refusal-not-face-up", card=card))
    if rule.gives == "nothing":
        raise IllegalMove(text("refusal-no-take-back", kind=rule.kind))
    cards = pile[pile.index(card) :]
    if len(cards) > 1:
        if rule.gives == "top":
            raise IllegalMove(text("refusal-only-top", kind=rule.kind))
        if not is_run(rule, cards):
            raise IllegalMove(text("refusal-not-a-suited-run" if rule.gives == "suited_run" else "refusal-not-a-run"))
    return cards


def why_not(rule: PileRule, pile: Cards, card: Card) -> Sentence:
    """The reason to give when `takes` says no."""
    if pile or rule.builds in ("never", "kings"):
        return what_it_needs(rule, card)
    if not rule.starts:
        return text("refusal-no-card-there")
    return text("refusal-wrong-start", rank=rank(rule.starts), kind=rule.kind)


def what_it_needs(rule: PileRule, card: Card) -> Sentence:
    """Why a card cannot go on the cards of a pile with this rule."""
    if rule.builds == "never":
        key = {"cell": "refusal-cell-full", "foundation": "refusal-suit-leaves-by-itself"}.get(rule.kind)
        return text(key) if key else text("refusal-takes-no-cards", kind=rule.kind)
    if rule.builds == "kings":
        return text("refusal-only-king-alone")
    if rule.kind == "foundation" and card[0] in rule.starts:
        return text("refusal-needs-empty-foundation", rank=rank(card))
    if ACE <= (needed := piles.rank_under(rule, card, BUILDS)) <= KING:
        return BUILDS[rule.builds].refusal(card, needed)
    return text("refusal-king-needs-space" if rule.kind == "column" else "refusal-king-leaves-alone")
