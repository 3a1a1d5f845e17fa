"""A best-first search. It forgets no position, so when none is left to try, the game is proved lost."""

from collections.abc import Generator
from heapq import heappop, heappush

from solitaire_server.advice.solver.freecell.estimate import STEP, estimate
from solitaire_server.advice.solver.freecell.moves import FOUNDATION, Move, successors
from solitaire_server.advice.solver.freecell.position import WON, Position

Trail = tuple[Move, "Trail"] | None
"""The moves that led to a position, the last first."""


def best_first(start: Position, cell_count: int) -> Generator[None, None, list[Move] | None]:
    """Yields before each position that it looks at, and returns the moves of a win if there is one."""
    seen = {start}
    # The best score first, and of equals the newest. Every win has as many moves to a foundation, so they are free.
    queue: list[tuple[int, int, int, Position, Trail]] = [(0, 0, 0, start, None)]
    while queue:
        _, _, steps, position, trail = heappop(queue)
        if position[2] == WON:
            return _moves_of(trail)
        for move, after in successors(position, cell_count):
            yield
            if after not in seen:
                seen.add(after)
                parked, _, place = move
                taken = steps + len(parked) + (place != FOUNDATION)
                heappush(queue, (STEP * taken + estimate(after), -len(seen), taken, after, (move, trail)))
    return None


def _moves_of(trail: Trail) -> list[Move]:
    moves = []
    while trail:
        move, trail = trail
        moves.append(move)
    return moves[::-1]
