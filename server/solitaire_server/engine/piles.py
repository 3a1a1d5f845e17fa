"""What a pile's declared rule allows, and how to tell a player when it does not."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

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
    rank_under: Callable[[int], int]
    """The rank that a rank lies on. There is none beyond ace and king, unless the pile wraps."""
    suit_fits: Callable[[Card, Card], bool]
    refusal: Callable[[Card, int], Sentence]
    """What a card needs to lie on, given that rank."""


BUILDS = {
    "down_in_alternate_colours": Build(
        lambda own: own + 1,
        lambda card, top: is_red(card) != is_red(top),
        lambda card, under: text(
            "refusal-needs-colour", card=card, rank=under, colour="black" if is_red(card) else "red"
        ),
    ),
    "down_in_any_suit": Build(
        lambda own: own + 1,
        lambda card, top: True,
        lambda card, under: text("refusal-needs-rank", card=card, rank=under),
    ),
    "up_in_suit": Build(
        lambda own: own - 1,
        lambda card, top: suit(card) == suit(top),
        lambda card, under: text("refusal-needs-card", card=card, rank=under, suit=suit(card)),
    ),
    "to_thirteen": Build(
        lambda own: KING - own,
        lambda card, top: True,
        lambda card, under: text("refusal-needs-thirteen", card=card, rank=under),
    ),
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
    if ACE <= (needed := _needed(rule, card)) <= KING:
        return BUILDS[rule.builds].refusal(card, needed)
    return text("refusal-king-needs-space" if rule.kind == "column" else "refusal-king-leaves-alone")


def _needed(rule: PileRule, card: Card) -> int:
    needed = BUILDS[rule.builds].rank_under(rank(card))
    return (needed - ACE) % KING + ACE if rule.wraps else needed
