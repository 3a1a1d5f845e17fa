"""The table, and the one way in which its cards move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from solitaire_server.engine.cards import Cards

Piles = dict[str, Cards]


class Transfer(NamedTuple):
    """As many cards as are in `cards` leave the top of `source`, and `cards` arrive on `target`."""

    source: str
    target: str
    cards: Cards


class Tally(NamedTuple):
    """All that is counted in a game, and that an undo puts back."""

    scores: tuple[int, ...]
    turnovers: tuple[int, ...]
    debt: int = 0
    """What taking cards back has cost beyond a score of nothing. Later points pay it off first."""
    scored_at: int = 0
    """The second of the game up to which time has been charged."""
    paid_for_time: int = 0


@dataclass(slots=True)
class Table:
    piles: Piles
    tally: Tally

    def copy(self) -> "Table":
        return Table(self.piles.copy(), self.tally)

    def shift(self, transfer: Transfer) -> None:
        source, target, cards = transfer
        self.piles[source] = self.piles[source][: -len(cards)]
        self.piles[target] += cards

    def reversal(self, transfers: Iterable[Transfer]) -> list[Transfer]:
        """The transfers that would bring this table back, after the given ones."""
        table, back = self.copy(), []
        for transfer in transfers:
            source, target, cards = transfer
            back.append(Transfer(target, source, table.piles[source][-len(cards) :]))
            table.shift(transfer)
        return back[::-1]


def add_at(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])
