"""The search for a line: plays of known cards that end by turning a card or, if none is hidden, emptying the talon.

Searches are breadth-first and stop only between layers. So a line that is in sight stays in sight as it is followed,
which is what keeps the hints from going round in circles.
"""

from math import log

from solitaire_server.advice.hints.foresight.prospects import ROOM, prospects
from solitaire_server.advice.hints.foresight.sight import Play, Position, Sight

Line = tuple[Play, ...]
Lines = dict[Position, Line]
"""A shortest way to each position."""

ENOUGH = 300
"""After this many positions, a search that has found a line looks for no better."""
MOST = 1000
"""After this many, it gives up."""
SHORTLIST = 8
"""How many lines are looked beyond."""
AMPLE_ROOM = 40
"""More positions than this beyond a line make it no better."""


def best_line(sight: Sight, take_back: bool) -> Line | None:
    if safe_cards := sight.safe_cards(sight.start):
        return ((sight.nearest(safe_cards), True),)
    if not sight.covers and (sight.talon.is_open or not sight.talon.order):
        return None  # No play can lose the game any more.
    lines = _lines(sight, enough=ENOUGH if sight.covers else 0, take_back=False)
    if not lines and take_back:
        # A take-back can be undone, so only the shortest lines will do: then every play brings the end nearer.
        lines = _lines(sight, enough=0, take_back=True)
    return lines[_best_end(sight, list(lines))] if lines else None


def _lines(sight: Sight, enough: int, take_back: bool) -> Lines:
    found: Lines = {}
    reached: Lines = {sight.start: ()}
    layer = [sight.start]
    while layer and len(reached) < (enough if found else MOST):
        latest, layer = layer, []
        for position in latest:
            for play in sight.plays(position, take_back):
                if (after := sight.after(position, play)) in reached:
                    continue
                reached[after] = (*reached[position], play)
                if _ends_a_line(sight, after):
                    found[after] = reached[after]
                else:
                    layer.append(after)
    return found


def _ends_a_line(sight: Sight, position: Position) -> bool:
    _, _, dealt, left, _ = position
    return bool(sight.covers & ~dealt) if sight.covers else not left


def _best_end(sight: Sight, ends: list[Position]) -> Position:
    if len(ends) == 1 or not sight.covers:
        return ends[0]
    worth = {end: prospects(sight, end) for end in ends}
    shortlist = sorted(ends, key=lambda end: -worth[end])[:SHORTLIST]
    if sight.talon.is_open:
        return shortlist[0]
    return max(shortlist, key=lambda end: worth[end] + ROOM * log(_room(sight, end)))


def _room(sight: Sight, start: Position) -> int:
    """How many positions the known cards still lead to. In draw three, most games are lost by running out of them."""
    queue, reached = [start], {start}
    for position in queue:
        for play in sight.plays(position):
            if (after := sight.after(position, play)) not in reached:
                reached.add(after)
                queue.append(after)
        if len(reached) >= AMPLE_ROOM:
            return AMPLE_ROOM
    return len(reached)
