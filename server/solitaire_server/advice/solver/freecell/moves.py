"""The moves of the search. Parking a card in a cell is not one: it is part of the move that needs it out of the way.

No win is lost by that. Parking can change places with any following move that leaves its column alone, and a card
that would leave its cell before then can go straight there.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from solitaire_server.advice.solver.freecell.position import (
    KIND,
    TAKES,
    Position,
    arranged,
    due,
    raised,
    safe,
    settled,
    without,
)

FOUNDATION, CELL, SPACE = -1, -2, -3
"""Where a card can go, other than onto a card."""

_ANY_KIND = 99

Move = tuple[bytes, int, int]
"""The cards that are parked first, the card that then moves with all that is left on it, and where it goes."""
Dig = tuple[int, bytes, bytes]
"""A column's index, what is left of it, and the cards that have been parked from it, in order."""
Successors = Iterator[tuple[Move, Position]]


def successors(position: Position, cell_count: int) -> Successors:
    """The moves from a settled position, each with the settled position that it leads to."""
    choices = _Choices(position, cell_count)
    yield from choices.to_foundations()
    yield from choices.from_cells()
    yield from choices.between_columns()


class _Choices:
    def __init__(self, position: Position, cell_count: int) -> None:
        self.columns, self.cells, self.heights = position
        self.free_cells = cell_count - len(self.cells)
        self.empty_columns = self.columns.count(b"")
        self.safe = safe(self.heights)
        self.digs = list(self._digs())
        self.sources = [dig for dig in self.digs if dig[1] and dig[1][-1] not in self.safe]
        # Columns are sorted, so an empty one comes first. While there is one, no other need be cleared.
        self.spaces = self.digs[:1] if self.empty_columns else [dig for dig in self.digs if not dig[1]]
        self.places: dict[int, list[Dig]] = defaultdict(list, {_ANY_KIND: self.spaces})
        """By the kind of card that they take."""
        for dig in self.sources:
            self.places[TAKES[dig[1][-1]]].append(dig)

    def _digs(self) -> Iterator[Dig]:
        """Digging stops at a safe card, which goes up before anything else is done."""
        for index, left in enumerate(self.columns):
            parked = b""
            yield index, left, parked
            while left and len(parked) < self.free_cells and left[-1] not in self.safe:
                left, parked = left[:-1], parked + left[-1:]
                yield index, left, parked

    def to_foundations(self) -> Successors:
        wanted = due(self.heights)
        for card in self.cells:
            if card in wanted:
                after = settled(list(self.columns), without(self.cells, card), raised(self.heights, card))
                yield (b"", card, FOUNDATION), after
        for index, left, parked in self.digs:
            if left and (card := left[-1]) in wanted:
                columns = list(self.columns)
                columns[index] = left[:-1]
                yield (parked, card, FOUNDATION), settled(columns, self.cells + parked, raised(self.heights, card))

    def from_cells(self) -> Successors:
        for card in self.cells:
            for target in self.places[KIND[card]] + self.spaces:
                yield self._from_a_cell(card, target)
        # A card can also come back to its own column, once what lay under it has been parked too.
        for target in self.sources + self.spaces:
            _, base, parked = target
            for card in parked[:-1]:
                if not base or TAKES[base[-1]] == KIND[card]:
                    yield self._from_a_cell(card, target)

    def _from_a_cell(self, card: int, target: Dig) -> tuple[Move, Position]:
        index, base, parked = target
        columns = list(self.columns)
        columns[index] = base + card.to_bytes()
        after = arranged(columns, without(self.cells + parked, card), self.heights)
        return (parked, card, base[-1] if base else SPACE), after

    def between_columns(self) -> Successors:
        for source in self.sources:
            for count, kind in _runs(source[1]):
                for target in self.places.get(kind, ()):
                    if count <= self._most_at_once(source, target):
                        yield self._shift(source, count, target)

    def _most_at_once(self, source: Dig, target: Dig) -> int:
        free_cells = self.free_cells - len(source[2]) - len(target[2])
        if free_cells < 0 or source[0] == target[0]:
            return 0
        return (free_cells + 1) << (self.empty_columns - (not self.columns[target[0]]))

    def _shift(self, source: Dig, count: int, target: Dig) -> tuple[Move, Position]:
        (source_index, left, off_source), (target_index, base, off_target) = source, target
        columns, parked = list(self.columns), off_target + off_source
        columns[source_index], columns[target_index] = left[:-count], base + left[-count:]
        frees_a_safe_card = count < len(left) and left[-count - 1] in self.safe
        after = (settled if frees_a_safe_card else arranged)(columns, self.cells + parked, self.heights)
        return (parked, left[-count], base[-1] if base else SPACE), after


@lru_cache(maxsize=4096)
def _runs(column: bytes) -> list[tuple[int, int]]:
    """How many cards can be picked up, each time with the kind of place to try them on.

    Single cards reach every position, so longer runs are only short cuts, and a space is offered just the longest.
    """
    longest = run_length(column)
    onto_cards = [(count, KIND[column[-count]]) for count in range(1, longest + 1)]
    return onto_cards + [(count, _ANY_KIND) for count in sorted({1, longest}) if count < len(column)]


def run_length(column: bytes) -> int:
    """How many cards at the top of a column are in order."""
    count = 1
    while count < len(column) and TAKES[column[-count - 1]] == KIND[column[-count]]:
        count += 1
    return count
