"""The lines that hints at FreeCell follow. Solving afresh after each move could go round in circles."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_protocol.advice import Hint, SuggestedMove
from solitaire_server.engine.cards import Cards
from solitaire_server.engine.game import ANY_FOUNDATION, Game
from solitaire_server.engine.table import Piles, Table

MOST_POSITIONS = 10_000
"""About a hundred whole games."""


class Foreseen(NamedTuple):
    """The hint for one position of a line."""

    hint: Hint
    position: str | None = None
    """None for a hint that needs no memory."""
    onto: Cards = ()
    """The card that the move covers, if any."""


def position_key(game: Game, piles: Piles) -> str | None:
    """The same whichever cells and spaces the player chose. The cards that it leaves out are on the foundations."""
    if game.rules.game != "freecell":
        return None
    return " ".join(sorted(game.kinds[name] + "".join(piles[name]) for name in game.owned[0]))


class HintMemory:
    """A position keeps its move for as long as it is remembered, and the move leads to another remembered position.

    So each hint leaves one move fewer to the win. A new line ends where it meets an old one, and a position is always
    forgotten before those that it leads to.
    """

    def __init__(self, most: int = MOST_POSITIONS) -> None:
        self._most = most
        self._known: OrderedDict[str, tuple[Foreseen, str | None]] = OrderedDict()
        """With the position that comes next. The first is the first to be forgotten."""

    def __len__(self) -> int:
        return len(self._known)

    def recall(self, game: Game, table: Table) -> Hint | None:
        position = position_key(game, table.piles)
        if position is None or position not in self._known:
            return None
        self._keep_longest(position)
        return _aimed(game, table.piles, self._known[position][0])

    def remember(self, line: Sequence[Foreseen]) -> None:
        new = {}
        for foreseen, following in zip(line, [*(each.position for each in line[1:]), None], strict=True):
            if foreseen.position is None or foreseen.position in self._known:
                break
            new[foreseen.position] = foreseen, following
        self._known.update(new)
        self._keep_longest(line[0].position)
        while len(self._known) > self._most:
            self._known.popitem(last=False)

    def _keep_longest(self, position: str | None) -> None:
        """Put a position, and the way from it to the win, last in the queue to be forgotten."""
        while position is not None:
            self._known.move_to_end(position)
            position = self._known[position][1]


def _aimed(game: Game, piles: Piles, foreseen: Foreseen) -> Hint:
    """The hint, with the piles as they are on this table."""
    if not (move := foreseen.hint.move):
        return foreseen.hint
    source, target = next(name for name, pile in piles.items() if move.card in pile), move.target
    if target != ANY_FOUNDATION:
        target = next(name for name in game.named(game.kinds[target], 0) if piles[name][-1:] == foreseen.onto)
    return foreseen.hint.model_copy(update={"move": SuggestedMove(card=move.card, source=source, target=target)})
