"""The stock and the waste as one row of cards, of which drawing can reach some.

Drawing changes nothing else, so it is no move of its own: a card is played from wherever it can be reached.
"""

from typing import NamedTuple

PASS = 32
"""A cursor is the size of the waste, plus this for every pass that has been used up."""
MOST_KNOWN = 20_000


class Reach(NamedTuple):
    cards: int
    cursors: dict[int, int]
    """For each card, nearest first, the cursor once it has been played."""


class Talon:
    def __init__(self, order: list[int], draw: int, turnovers: int | None) -> None:
        self.order, self.draw, self.turnovers = order, draw, turnovers
        self.is_open = draw == 1 and turnovers is None
        """Any card can be had at any time, so playing one changes nothing for the others."""
        self._known: dict[tuple[int, int], Reach] = {}

    def reach(self, left: int, cursor: int) -> Reach:
        if (reach := self._known.get((left, cursor))) is None:
            if len(self._known) == MOST_KNOWN:
                self._known.clear()
            reach = self._known[left, cursor] = self._reach(left, cursor)
        return reach

    def _reach(self, left: int, cursor: int) -> Reach:
        row = [card for card in self.order if card & left]
        used, waste = divmod(cursor, PASS)
        cursors = {row[index]: used * PASS + index for index in self._turned_up(waste, len(row))}
        if self.turnovers is None or used < self.turnovers:
            # A card that this pass reaches is never left for the next: the same row would remain, with a pass less.
            next_pass = 0 if self.turnovers is None else (used + 1) * PASS
            for index in self._turned_up(0, len(row)):
                cursors.setdefault(row[index], next_pass + index)
        return Reach(sum(cursors), cursors)

    def _turned_up(self, waste: int, size: int) -> list[int]:
        first = waste - 1 if waste else self.draw - 1
        return [*range(first, size - 1, self.draw), size - 1] if size else []

    def plain(self, left: int, cursor: int) -> int:
        """With unlimited passes, a cursor in step with a fresh pass is as good as none."""
        in_step = self.turnovers is None and (cursor % self.draw == 0 or cursor == left.bit_count())
        return 0 if in_step else cursor
