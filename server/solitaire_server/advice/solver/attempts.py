"""The searches that are tried, and how they share the time."""

from itertools import chain, cycle, repeat

from solitaire_server.advice.solver.choices import Choices, Homecoming
from solitaire_server.advice.solver.crux import decide_by_cruxes
from solitaire_server.advice.solver.deadlock import is_deadlocked
from solitaire_server.advice.solver.layout import Layout, Plan
from solitaire_server.advice.solver.search import Search, search

HEAD_START = 500
"""Most wins are found within this many positions, so the easier games wait that long."""


def decide(layout: Layout, take_back: bool) -> Search:
    """Search the real game and, by turns, easier games, whose loss is quicker to prove and proves as much."""
    if is_deadlocked(layout, layout.start):
        return None
    real = _by_the_rules(layout, take_back)
    if layout.talon.turnovers is None:
        easier = decide_by_cruxes(layout, take_back)
    else:
        easier = _with_few_passes(layout, take_back, real)
    turns = chain(repeat(real, HEAD_START), cycle([real, easier]))
    try:
        while True:
            yield next(next(turns))
    except StopIteration as end:
        plan: Plan | None = end.value
        return plan


def _by_the_rules(layout: Layout, take_back: bool) -> Search:
    """Few wins need a card taken back, and looking for those is far slower."""
    plan = yield from search(Choices(layout, Homecoming.FINAL))
    if plan is None and take_back:
        return (yield from search(Choices(layout, Homecoming.TAKE_BACK)))
    return plan


def _with_few_passes(layout: Layout, take_back: bool, real: Search) -> Search:
    """Few passes leave no small crux to find. Once no loss can be proved here, the turns go to the `real` search."""
    if (yield from decide(layout.with_open_talon(), take_back)) is None:
        return None
    if (yield from search(Choices(layout, Homecoming.GHOST))) is None:
        return None
    return (yield from real)
