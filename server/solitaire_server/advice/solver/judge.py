"""Which positions of an easier game can be won. A judge is asked again and again, and remembers its answers."""

from collections.abc import Generator
from itertools import pairwise
from math import inf

from solitaire_server.advice.solver.easier import EasierGame
from solitaire_server.advice.solver.layout import Position


class Judge:
    def __init__(self, game: EasierGame, looser: "Judge | None" = None) -> None:
        """`looser` judges a game that is easier still. What is lost there is not searched here."""
        self.game, self.looser = game, looser
        self._lost: set[Position] = set()
        self._won: dict[Position, Position] = {}
        """Each with the next position on the way to a win."""

    def can_win(self, start: Position, patience: float = inf) -> Generator[None, None, bool | None]:
        """Search depth-first, pausing at every position. None after more dead ends than `patience`."""
        game, lost = self.game, self._lost
        path: list[Position] = []
        tries = [iter([game.view_of(start)])]
        unproved: dict[Position, None] = {}  # A set that keeps its order: visited, and not yet known to be lost.
        while patience >= 0:
            for reached in tries[-1]:
                if reached in lost or reached in unproved:
                    continue
                yield
                position, bare = game.settled(reached)
                if position in lost or position in unproved:
                    continue
                if position in self._won or game.is_won(position):
                    self._won.update(pairwise([*path, position]))
                    return True
                if self.looser and not (yield from self.looser.can_win(position)):
                    lost.add(position)
                    continue
                unproved[position] = None
                path.append(position)
                tries.append(game.onward(position, bare))
                break
            else:
                if not path:
                    return False
                position = path.pop()
                del tries[-1]
                patience -= 1
                # Take-backs lead in circles, so a dead end may only have met the path. Not so after a one-way move.
                if not path or _is_one_way(path[-1], position):
                    while position in unproved:
                        lost.add(unproved.popitem()[0])
        return None

    def way_from(self, start: Position) -> list[Position]:
        """The positions of the win that was found."""
        way = [self.game.settled(self.game.view_of(start))[0]]
        while way[-1] in self._won:
            way.append(self._won[way[-1]])
        return way


def _is_one_way(before: Position, after: Position) -> bool:
    """No card ever returns to where it was dealt, or to the talon."""
    return before[2] != after[2] or before[3] != after[3]
