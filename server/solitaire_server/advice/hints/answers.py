"""The answer to a `hint` command, in any solo game."""

from collections.abc import Callable

from solitaire_protocol.advice import Hint
from solitaire_protocol.table import Rules
from solitaire_server.advice.hints import freecell, hint
from solitaire_server.advice.hints.memory import Foreseen
from solitaire_server.advice.hints.wire import as_hint, no_hint
from solitaire_server.engine import game_for
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table

HintFor = Callable[[Game, Table], Hint]


def hints_ahead(rules: Rules, table: Table) -> list[Foreseen]:
    """The hint for this table and, at FreeCell, those that follow it to the win, for a `HintMemory`.

    It is slow, and depends on nothing but its arguments, so it can run in the pool.
    """
    game = game_for(rules, 1).as_dealt(table.piles)
    return freecell.foresee(game, table) if rules.game == "freecell" else [Foreseen(hint_now(game, table))]


def hint_now(game: Game, table: Table) -> Hint:
    """At FreeCell this waits for the solver, unless the position is on a line that this process remembers."""
    if game.rules.game == "freecell":
        return freecell.next_hint(game, table)
    if suggestion := hint(game, table):
        return as_hint(suggestion)
    return no_hint("hint-none-left" if game.is_blocked(table, 0) else "hint-none-in-sight")
