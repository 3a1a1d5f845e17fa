"""A hint at FreeCell: the next move of a line that the solver has won. No card is hidden, so it gives nothing away."""

from collections.abc import Iterator

from solitaire_protocol.advice import Hint
from solitaire_server.advice.hints import freecell_look_ahead
from solitaire_server.advice.hints.freecell_reasons import reason_for
from solitaire_server.advice.hints.memory import Foreseen, HintMemory, position_key
from solitaire_server.advice.hints.suggestion import Move, Seen, Suggestion, as_piles
from solitaire_server.advice.hints.wire import as_hint, as_suggestion, no_hint
from solitaire_server.advice.solver import Budget, Solution, solve
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table, Tally

FOR_A_HINT = Budget(nodes=150_000)

_memory = HintMemory()
"""For whoever asks in this process and waits for the answer."""


def advise(game: Game, seen: Seen, may_turn_over: bool) -> Suggestion | None:
    return as_suggestion(next_hint(game, Table(as_piles(seen), Tally((0,), (0,)))))


def next_hint(game: Game, table: Table) -> Hint:
    if known := _memory.recall(game, table):
        return known
    _memory.remember(line := foresee(game, table))
    return line[0].hint


def foresee(game: Game, table: Table) -> list[Foreseen]:
    """The hint for this table, and then for each later position of a winning line."""
    if game.is_blocked(table, 0):
        return [Foreseen(no_hint("hint-none-left"))]
    verdict, line, _ = _solved(game, table)
    if line:
        return list(_along(game, table, [step for step in line if step]))
    if verdict == "unwinnable":
        return [Foreseen(no_hint("hint-cannot-be-won"), position_key(game, table.piles))]
    guess = freecell_look_ahead.advise(game, table.piles, may_turn_over=False)
    return [Foreseen(as_hint(guess) if guess else no_hint("hint-none-in-sight"))]


def _solved(game: Game, table: Table) -> Solution:
    try:
        return solve(game, table, FOR_A_HINT)
    except ValueError:  # A program has laid out part of a deck.
        return Solution("unknown", [], 0)


def _along(game: Game, table: Table, line: list[Move]) -> Iterator[Foreseen]:
    play = game.begin(table, 0)
    piles = play.table.piles
    for index, move in enumerate(line):
        hint = as_hint(Suggestion(move, reason_for(game, piles, move, line[index + 1 :])))
        yield Foreseen(hint, position_key(game, piles), onto=piles.get(move[2], ())[-1:])
        game.move(play, *move)
