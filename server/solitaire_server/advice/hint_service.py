"""Hints on a node. They are worked out in the pool, so that no other room waits for one."""

from collections.abc import Awaitable, Callable
from functools import partial

from solitaire_protocol.advice import Hint
from solitaire_server.advice.hints.answers import HintFor, hints_ahead
from solitaire_server.advice.hints.memory import HintMemory
from solitaire_server.advice.pool import Pool
from solitaire_server.engine.game import Game
from solitaire_server.engine.table import Table


class _NotWorkedOut(Exception):
    def __init__(self, game: Game, table: Table) -> None:
        self.game, self.table = game, table.copy()


class HintService:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._memory = HintMemory()

    async def supply(self, decide: Callable[[HintFor], Awaitable[None]]) -> None:
        """Run a decision that needs a hint. It cannot wait, so it is broken off and run again once there is one.

        Thus a command that is refused costs no search, and a hint is always for the table at which it is logged.
        """
        found: tuple[Table, Hint] | None = None

        def hint_for(game: Game, table: Table) -> Hint:
            if remembered := self._memory.recall(game, table):
                return remembered
            if found and found[0] == table:
                return found[1]
            raise _NotWorkedOut(game, table)

        while True:
            try:
                return await decide(hint_for)
            except _NotWorkedOut as wanted:
                game, table = wanted.game, wanted.table
            line = await self._pool.run(partial(hints_ahead, game.rules, table))
            self._memory.remember(line)
            found = table, line[0].hint
