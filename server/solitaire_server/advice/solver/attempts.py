"""The searches that are tried, and how they share the time."""

from collections.abc import Generator
from itertools import count

from solitaire_server.advice.solver.choices import Choices, Homecoming
from solitaire_server.advice.solver.deadlock import is_deadlocked
from solitaire_server.advice.solver.layout import Layout, Plan
from solitaire_server.advice.solver.search import Search, search

HEAD_START = 500
"""Most wins are found within this many positions, so the easier games wait that long."""


def decide(layout: Layout, take_back: bool) -> Search:
    """Search the real game and, by turns, easier games, whose loss is quicker to prove and proves as much."""
    if is_deadlocked(layout, layout.start):
        return None
    real, easier = _by_the_rules(layout, take_back), _is_lost_when_easier(layout)
    may_prove_loss = True
    for turn in count():
        try:
            yield next(real)
        except StopIteration as end:
            plan: Plan | None = end.value
            return plan
        if may_prove_loss and turn >= HEAD_START:
            try:
                yield next(easier)
            except StopIteration as end:
                if end.value:
                    break
                may_prove_loss = False
    return None


def _by_the_rules(layout: Layout, take_back: bool) -> Search:
    """Few wins need a card taken back, and looking for those is far slower."""
    plan = yield from search(Choices(layout, Homecoming.FINAL))
    if plan is None and take_back:
        return (yield from search(Choices(layout, Homecoming.TAKE_BACK)))
    return plan


def _is_lost_when_easier(layout: Layout) -> Generator[None, None, bool]:
    for easier in [layout] if layout.talon.is_open else [layout.with_open_talon(), layout]:
        if (yield from search(Choices(easier, Homecoming.GHOST))) is None:
            return True
    return False
