"""What every game's ranking is given, and what it answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from solitaire_server.engine.cards import Card
from solitaire_server.engine.game import Game

Seen = Mapping[str, Sequence[Card | None]]
"""Piles as in a snapshot: from bottom to top, with None for an unknown card. A remembered stock has its cards."""

Move = tuple[Card, str, str]
"""A card, its pile, and the pile that it goes to, or "f" for any foundation."""


class Suggestion(NamedTuple):
    step: Move | None
    """None is a draw."""
    reason: str


class Scored(NamedTuple):
    score: float
    suggestion: Suggestion


class Ranking(Protocol):
    def __call__(self, game: Game, piles: Seen, seat: int, may_turn_over: bool, *, patient: bool = ...) -> list[Scored]:
        """The useful steps, best first.

        A patient player looks through the stock before playing a card that leads nowhere yet. Only one who will
        remember the stock can afford to: any other would look through it for ever.
        """
