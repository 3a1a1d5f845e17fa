"""The table, and the one way in which its cards move."""

from collections.abc import Iterable

from msgspec import Struct

from solitaire_server.engine.cards import Cards

Piles = dict[str, Cards]


class Transfer(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """As many cards as are in `cards` leave the top of `source`, and `cards` arrive on `target`."""

    source: str
    target: str
    cards: Cards


class Tally(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """All that is counted in a game, and that an undo puts back."""

    scores: tuple[int, ...]
    turnovers: tuple[int, ...]
    debt: int = 0
    """What taking cards back has cost beyond a score of nothing. Later points pay it off first."""
    scored_at: int = 0
    """The second of the game up to which time has been charged."""
    paid_for_time: int = 0


class Table(Struct, gc=False):
    piles: Piles
    tally: Tally

    def copy(self) -> "Table":
        return Table(self.piles.copy(), self.tally)

    def shift(self, transfer: Transfer) -> None:
        piles, source, cards = self.piles, transfer.source, transfer.cards
        piles[source] = piles[source][: -len(cards)]
        piles[transfer.target] += cards

    def reversal(self, transfers: Iterable[Transfer]) -> list[Transfer]:
        """The transfers that would bring this table back, after the given ones."""
        table, back = self.copy(), []
        for transfer in transfers:
            as_they_lay = table.piles[transfer.source][-len(transfer.cards) :]
            back.append(Transfer(transfer.target, transfer.source, as_they_lay))
            table.shift(transfer)
        return back[::-1]


def add_at(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])
