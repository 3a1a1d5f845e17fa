"""Whether a solo game of Klondike can be won, with all cards known. docs/solver.md has the method."""

import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from solitaire_server.advice.solver.choices import Choices, Homecoming
from solitaire_server.advice.solver.layout import Layout
from solitaire_server.advice.solver.line import Step, play_out, written
from solitaire_server.advice.solver.search import depth_first
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table

__all__ = ["Budget", "Solution", "Step", "Verdict", "solve", "written"]

Verdict = Literal["winnable", "unwinnable", "unknown"]

MOST_NODES = 500_000


class Budget(NamedTuple):
    seconds: float | None = None
    nodes: int | None = None


class Solution(NamedTuple):
    verdict: Verdict
    line: list[Step]
    nodes: int


def solve(game: Game, table: Table, budget: Budget, clock: Callable[[], float] = time.monotonic) -> Solution:
    deadline = None if budget.seconds is None else clock() + budget.seconds
    most = MOST_NODES if budget.nodes is None else min(budget.nodes, MOST_NODES)
    layout = Layout(game, table)
    nodes = 0
    for homecoming in (Homecoming.FINAL, Homecoming.TAKE_BACK)[: 1 + game.rules.take_back]:
        search = depth_first(Choices(layout, homecoming))
        try:
            while nodes < most and (deadline is None or clock() < deadline):
                next(search)
                nodes += 1
            return Solution("unknown", [], nodes)
        except StopIteration as end:
            if end.value is not None:
                return Solution("winnable", play_out(game, table, end.value), nodes)
    return Solution("unwinnable", [], nodes)
