"""What a pile's declared rule allows, and how to tell a player when it does not."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import PileRule
from solitaire_server.engine.cards import (
    ACE,
    KING,
    RANKS,
    Card,
    Cards,
    card_name,
    is_red,
    rank,
    rank_name,
    suit,
    suit_name,
)


class IllegalMove(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__("illegal_move", message)


class Build(NamedTuple):
    fits: Callable[[Card, Card], bool]
    """Whether a card may go on a top card."""
    misfit: Callable[[Card, Card], str]
    """Why it may not."""


def alternates_down(card: Card, top: Card) -> bool:
    return rank(card) + 1 == rank(top) and is_red(card) != is_red(top)


def _needs_other_colour(card: Card, top: Card) -> str:
    if rank(card) == KING:
        return "A king can only go to an empty column."
    return f"The {card_name(card)} needs a {'black' if is_red(card) else 'red'} {rank_name(rank(card) + 1)}."


def follows_suit(card: Card, top: Card) -> bool:
    return rank(card) == rank(top) + 1 and suit(card) == suit(top)


def needs_card_below(card: Card, top: Card | None = None) -> str:
    if rank(card) == ACE:
        return "An ace needs an empty foundation."
    return f"The {card_name(card)} needs the {rank_name(rank(card) - 1)} of {suit_name(card)}."


BUILDS = {
    "down_in_alternate_colours": Build(alternates_down, _needs_other_colour),
    "up_in_suit": Build(follows_suit, needs_card_below),
}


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
        if not all(BUILDS[rule.builds].fits(upper, lower) for lower, upper in pairwise(cards)):
            raise IllegalMove("Cards move together only if they form a run.")
    return cards


def takes(rule: PileRule, pile: Cards, card: Card) -> bool:
    if not pile:
        return card[0] in rule.starts
    return rule.builds != "never" and BUILDS[rule.builds].fits(card, pile[-1])


def why_not(rule: PileRule, pile: Cards, card: Card) -> str:
    """The reason to give when `takes` says no."""
    if rule.builds == "never":
        return f"Cards cannot be put on the {rule.kind}."
    if pile:
        return BUILDS[rule.builds].misfit(card, pile[-1])
    starter = rank_name(RANKS.index(rule.starts) + ACE)
    return f"Only {'an' if starter in ('ace', '8') else 'a'} {starter} can start an empty {rule.kind}."
