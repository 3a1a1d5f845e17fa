"""Whether a game of FreeCell can be won. docs/solver.md has the method."""

from collections.abc import Generator

from solitaire_server.advice.solver.freecell.line import play_out, safe_cards
from solitaire_server.advice.solver.freecell.position import position_of
from solitaire_server.advice.solver.freecell.search import best_first
from solitaire_server.advice.solver.freecell.tidy import tidied
from solitaire_server.advice.solver.line import Step
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table

__all__ = ["find_line", "safe_cards"]


def find_line(game: Game, table: Table) -> Generator[None, None, list[Step] | None]:
    """Yields before each position that it looks at, and returns a winning line, or None if there is none."""
    start, cell_count = position_of(game, table), len(game.named("cell", 0))
    moves = yield from best_first(start, cell_count)
    return None if moves is None else play_out(game, table, tidied(start, cell_count, moves))
