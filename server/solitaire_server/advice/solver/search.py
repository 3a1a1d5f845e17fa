"""Searches that can be paused after every position, so that several can take turns."""

from collections.abc import Generator

from solitaire_server.advice.solver.bits import DECK
from solitaire_server.advice.solver.choices import Choices
from solitaire_server.advice.solver.layout import Move

Search = Generator[None, None, list[Move] | None]
"""It ends with a winning plan, or with None once it has been everywhere."""


def depth_first(choices: Choices) -> Search:
    start, after = choices.layout.start, choices.layout.after
    if start[0] == DECK:
        return []
    seen = {start}
    plan: list[Move] = []
    path = [(start, iter(choices.worth_trying(start, 0)))]
    while path:
        position, tries = path[-1]
        for move, due in tries:
            reached = after(position, move)
            if reached in seen:
                continue
            if not due:  # Otherwise only some of its moves are tried, and it may deserve another visit.
                seen.add(reached)
            plan.append(move)
            if reached[0] == DECK:
                return plan
            path.append((reached, iter(choices.worth_trying(reached, due))))
            yield
            break
        else:
            path.pop()
            del plan[-1:]
    return None
