"""Taking the detours out of a win, such as a card that is parked though it could have gone straight to its place."""

from collections.abc import Iterator

from solitaire_server.advice.solver.freecell.moves import CELL, FOUNDATION, SPACE, Move, run_length
from solitaire_server.advice.solver.freecell.position import KIND, TAKES, WON, Position, due, raised, settled, without

Shift = tuple[int, int]
"""A card, with all that lies on it, and where it goes. Safe cards go up without being told."""


def tidied(start: Position, cell_count: int, moves: list[Move]) -> list[Shift]:
    """The moves as a player makes them, one by one, with every short cut that still wins."""
    shifts = [shift for parked, card, place in moves for shift in (*((each, CELL) for each in parked), (card, place))]
    while len(shorter := _shortened(start, cell_count, shifts)) < len(shifts):
        shifts = shorter
    return shifts


def _shortened(position: Position, cell_count: int, shifts: list[Shift]) -> list[Shift]:
    kept = []
    while shifts:
        if shorter := next((rest for rest in _short_cuts(shifts) if _wins(position, cell_count, rest)), None):
            shifts = shorter
            continue
        first, *shifts = shifts
        after = _after(position, cell_count, first)
        assert after
        if after != position:
            kept.append(first)
        position = after
    return kept


def _short_cuts(shifts: list[Shift]) -> Iterator[list[Shift]]:
    """The first card stays where it is, for one move or for two, or goes at once where it was to go next."""
    (card, place), *rest = shifts
    if place == FOUNDATION:
        return
    yield rest
    for index, (other, _) in enumerate(rest):
        if other == card:
            others = rest[:index] + rest[index + 1 :]
            yield others
            yield [rest[index], *others]
            return


def _wins(position: Position, cell_count: int, shifts: list[Shift]) -> bool:
    for shift in shifts:
        if not (after := _after(position, cell_count, shift)):
            return False
        position = after
    return position[2] == WON


def _after(position: Position, cell_count: int, shift: Shift) -> Position | None:
    """None if the shift is not legal. One whose card has already gone up does nothing."""
    (card, place), columns, cells, heights = shift, list(position[0]), position[1], position[2]
    if card // 4 < heights[card % 4]:
        return position
    free_cells, spaces = cell_count - len(cells), columns.count(b"")
    run = card.to_bytes() if card in cells else _pick_up(columns, card)
    cells = without(cells, card)
    if len(run) == 1 and place == FOUNDATION and card in due(heights):
        return settled(columns, cells, raised(heights, card))
    if len(run) == 1 and place == CELL and free_cells:
        return settled(columns, cells + run, heights)
    target = _column_for(position[0], card, place)
    if target is None or not 0 < len(run) <= (free_cells + 1) << (spaces - (place == SPACE)):
        return None
    columns[target] += run
    return settled(columns, cells, heights)


def _pick_up(columns: list[bytes], card: int) -> bytes:
    """Takes the run that begins with the card out of its column. It is empty if there is no such run."""
    for index, column in enumerate(columns):
        if card in column and len(column) - (at := column.index(card)) <= run_length(column):
            columns[index] = column[:at]
            return column[at:]
    return b""


def _column_for(columns: tuple[bytes, ...], card: int, place: int) -> int | None:
    for index, column in enumerate(columns):
        if (column[-1] == place and TAKES[place] == KIND[card]) if column else place == SPACE:
            return index
    return None
