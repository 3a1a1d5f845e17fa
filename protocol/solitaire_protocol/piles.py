"""What a `PileRule` allows. The server judges moves with these functions, and a client lists them with the same."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from solitaire_protocol.cards import ACE, KING, is_red, rank, suit
from solitaire_protocol.table import PileRule

ANY_FOUNDATION = "f"


class Fit(NamedTuple):
    """What may lie on what."""

    rank_under: Callable[[int], int]
    """The rank that a rank lies on. There is none beyond ace and king, unless the pile wraps."""
    suit_fits: Callable[[str, str], bool]


class _FitLike(Protocol):
    """The server's table also has the words for a card that does not fit."""

    @property
    def rank_under(self) -> Callable[[int], int]: ...

    @property
    def suit_fits(self) -> Callable[[str, str], bool]: ...


_Fits = Mapping[str, _FitLike]

FITS = {
    "down_in_alternate_colours": Fit(lambda own: own + 1, lambda card, top: is_red(card) != is_red(top)),
    "down_in_any_suit": Fit(lambda own: own + 1, lambda card, top: True),
    "up_in_suit": Fit(lambda own: own - 1, lambda card, top: suit(card) == suit(top)),
    "to_thirteen": Fit(lambda own: KING - own, lambda card, top: True),
}
"""By a rule's `builds`, where the top card matters."""


def rank_under(rule: PileRule, card: str, fits: _Fits = FITS) -> int:
    needed = fits[rule.builds].rank_under(rank(card))
    return (needed - ACE) % KING + ACE if rule.wraps else needed


def takes(rule: PileRule, pile: Sequence[str], card: str, fits: _Fits = FITS) -> bool:
    if not pile or rule.builds == "kings":
        return card[0] in rule.starts
    fit = fits.get(rule.builds)
    return fit is not None and fit.suit_fits(card, pile[-1]) and rank(pile[-1]) == rank_under(rule, card, fits)


def is_run(rule: PileRule, cards: Sequence[str], fits: _Fits = FITS) -> bool:
    if rule.gives == "suited_run" and len(set(map(suit, cards))) > 1:
        return False
    return all(takes(rule, (lower,), upper, fits) for lower, upper in pairwise(cards))


def runs(rule: PileRule, face_up: tuple[str, ...], fits: _Fits = FITS) -> Iterator[tuple[str, ...]]:
    """All that can be picked up from a pile's face-up cards, shortest first."""
    most = {"nothing": 0, "top": 1}.get(rule.gives, len(face_up))
    for start in reversed(range(len(face_up))[len(face_up) - most :]):
        if not is_run(rule, face_up[start : start + 2], fits):
            return
        yield face_up[start:]


def most_at_once(rules: Mapping[str, PileRule], piles: Mapping[str, Sequence[str]], target: str) -> int:
    """How many cards a pile that `needs_spaces` takes in one move."""
    spaces = [rules[name].kind for name, pile in piles.items() if not pile and name != target]
    return (spaces.count("cell") + 1) << spaces.count("column")


def may_go(
    rules: Mapping[str, PileRule], piles: Mapping[str, Sequence[str]], source: str, target: str, count: int
) -> bool:
    """Whether so many cards may go from one pile to another, given that it takes the first of them."""
    rule = rules[target]
    if source == target or rules[source].kind == rule.kind == "foundation":
        return False
    if count == 1:
        return True
    return rule.kind == "column" and not (rule.needs_spaces and count > most_at_once(rules, piles, target))
