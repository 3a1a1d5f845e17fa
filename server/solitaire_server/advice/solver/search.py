"""A depth-first search that pauses at every position, so that several can take turns within one budget."""

from collections.abc import Generator
from itertools import count
from random import Random

from solitaire_server.advice.solver.bits import DECK
from solitaire_server.advice.solver.choices import Choices
from solitaire_server.advice.solver.deadlock import is_deadlocked
from solitaire_server.advice.solver.layout import Plan, Position

Search = Generator[None, None, Plan | None]
"""It ends with a winning plan, or with None once it has been everywhere."""

FIRST_DIVE = 300
LONGER_BY = 10
"""Positions in the first dive, and how many more each further dive gets."""
SUSPICIOUS = 20
"""After this many dead ends below a position, it is worth the price of a look for a deadlock."""
SHUFFLED, SHUFFLED_WITH_FEW_PASSES = 0.8, 0.1
"""After the first dive, the share of positions whose moves are tried in random order. That wastes passes."""


def search(choices: Choices) -> Search:
    """Dive from the start again and again, because one early mistake can hold a single dive for ever.

    What a dive has searched to the end is lost, and stays in `seen`, so the dives add up to a complete search.
    That needs moves that never lead in a circle: where cards are taken back, there is one dive without an end.
    """
    seen: set[Position] = set()
    rng = Random(0)  # The same question always gets the same answer.
    for number in count():
        length = None if choices.takes_back else FIRST_DIVE + LONGER_BY * number
        plan = yield from _dive(choices, seen, length, rng if number else None)
        if plan is not None or choices.layout.start in seen:
            break
    return plan


def _dive(choices: Choices, seen: set[Position], length: int | None, rng: Random | None) -> Search:
    layout, plan = choices.layout, Plan()
    if layout.start[0] == DECK:
        return plan
    shuffled = SHUFFLED if layout.talon.turnovers is None else SHUFFLED_WITH_FEW_PASSES
    seen.add(layout.start)
    path = [(layout.start, iter(choices.worth_trying(layout.start, 0)), 0)]
    visits = dead_ends = cleared = 0  # The first `cleared` positions of the path have no deadlock.
    while path and visits != length:
        if cleared < len(path) and dead_ends - path[cleared][2] > SUSPICIOUS:
            if is_deadlocked(layout, path[cleared][0]):
                del path[cleared:], plan[max(0, cleared - 1) :]
            else:
                cleared += 1
            continue
        position, tries, _ = path[-1]
        for move, due in tries:
            reached = layout.after(position, move)
            if reached in seen:
                continue
            if not due:  # Otherwise only some of its moves are tried, and it may deserve another visit.
                seen.add(reached)
            plan.append(move)
            if reached[0] == DECK:
                return plan
            yield
            visits += 1
            onward = choices.worth_trying(reached, due)
            if rng and len(onward) > 1 and rng.random() < shuffled:
                rng.shuffle(onward)
            path.append((reached, iter(onward), dead_ends))
            break
        else:
            del path[-1], plan[-1:]
            dead_ends += 1
            cleared = min(cleared, len(path))
    seen.difference_update(position for position, _, _ in path)
    return None
