"""Whether a solo game of Klondike or FreeCell can be won, with all cards known. docs/solver.md has the method."""

import time
from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from solitaire_server.advice.solver import freecell
from solitaire_server.advice.solver.attempts import decide
from solitaire_server.advice.solver.layout import Layout
from solitaire_server.advice.solver.line import Step, play_out, written
from solitaire_server.advice.solver.tidy import tidied
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table

__all__ = ["Budget", "Solution", "Step", "Verdict", "solve", "written"]

Verdict = Literal["winnable", "unwinnable", "unknown"]

MOST_NODES = 500_000
"""Whatever the budget. Each position is remembered, so this is what bounds memory."""
NODES_PER_GLANCE = 64
"""How often the clock is read."""


class Budget(NamedTuple):
    seconds: float | None = None
    nodes: int | None = None


class Solution(NamedTuple):
    verdict: Verdict
    line: list[Step]
    nodes: int


def solve(game: Game, table: Table, budget: Budget, clock: Callable[[], float] = time.monotonic) -> Solution:
    """Raises ValueError for a table that no solo game of Klondike or FreeCell can lead to."""
    deadline = None if budget.seconds is None else clock() + budget.seconds
    most = MOST_NODES if budget.nodes is None else min(budget.nodes, MOST_NODES)
    find_line = freecell.find_line if game.rules.game == "freecell" else _find_klondike_line
    search, nodes = find_line(game, table), 0
    while True:
        try:
            next(search)
        except StopIteration as end:
            line = end.value
            break
        if nodes >= most or (deadline is not None and nodes % NODES_PER_GLANCE == 0 and clock() >= deadline):
            return Solution("unknown", [], nodes)
        nodes += 1
    return Solution("unwinnable", [], nodes) if line is None else Solution("winnable", line, nodes)


def _find_klondike_line(game: Game, table: Table) -> Generator[None, None, list[Step] | None]:
    layout = Layout(game, table)
    plan = yield from decide(layout, game.rules.take_back)
    return None if plan is None else play_out(game, table, layout, tidied(layout, plan))
