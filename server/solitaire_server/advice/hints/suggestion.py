"""What every game's hint is given, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import astuple

from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.table import Piles, Transfer
from solitaire_server.text import text

UNKNOWN = "xx0"
"""A face-down card without a face."""

Seen = Mapping[str, Sequence[Card | None]]
"""Piles as in a snapshot: from bottom to top, with None for an unknown card. A remembered stock has its cards."""

Move = tuple[Card, str, str]
"""A card, its pile, and the pile that it goes to, or "f" for any foundation."""


class Suggestion(NamedTuple):
    step: Move | None
    """None is a draw."""
    reason: str


Adviser = Callable[[Game, Seen, bool], Suggestion | None]
"""The best step in a solo game, given also whether the waste may be turned over."""

SEE_THE_STOCK = Suggestion(None, text("hint-see-stock"))


class Scored(NamedTuple):
    score: float
    suggestion: Suggestion


class Ranking(Protocol):
    def __call__(self, game: Game, piles: Seen, seat: int, may_turn_over: bool, *, patient: bool = ...) -> list[Scored]:
        """The useful steps, best first.

        A patient player looks through the stock before playing a card that leads nowhere yet. Only one who will
        remember the stock can afford to: any other would look through it for ever.
        """


def as_piles(seen: Seen) -> Piles:
    """In the engine's form, so that it can list the moves."""
    return {name: tuple(card or UNKNOWN for card in pile) for name, pile in seen.items()}


def suggest_move(game: Game, move: Transfer, key: str, **params: str) -> Suggestion:
    """The card that is picked up joins the parameters as `card`."""
    source, target, (card, *_) = astuple(move)
    step = card, source, ANY_FOUNDATION if target in game.foundations else target
    return Suggestion(step, text(key, card=card, **params))


def draw_until(card: Card) -> Suggestion:
    return Suggestion(None, text("hint-draw-until", card=card))
