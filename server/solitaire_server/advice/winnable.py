"""Deals that are known to be winnable."""

import asyncio
from contextlib import suppress
from functools import partial
from random import Random

from solitaire_protocol.commands import LAST_DEAL
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Rules
from solitaire_server.advice.jobs import first_winnable
from solitaire_server.advice.pool import Pool
from solitaire_server.text import text

CANDIDATES = 500


class WinnableDeals:
    """Once a deal has been asked for, the next under the same rules is found ahead of time."""

    def __init__(self, pool: Pool, rng: Random) -> None:
        self._pool = pool
        self._rng = rng
        self._next: dict[Rules, asyncio.Task[int | None]] = {}

    async def take(self, rules: Rules) -> int:
        ready = self._next.get(rules) or asyncio.create_task(self._find(rules))
        self._next[rules] = asyncio.create_task(self._find(rules, after=ready))
        return await ready or await self.find(rules)

    async def find(self, rules: Rules) -> int:
        """By one search, now, and with none ahead of time."""
        if deal := await self._find(rules):
            return deal
        raise Refusal("unavailable", text("refusal-no-winnable-deal"))

    def close(self) -> None:
        for search in self._next.values():
            search.cancel()

    async def _find(self, rules: Rules, after: asyncio.Task[int | None] | None = None) -> int | None:
        if after:
            await asyncio.wait([after])  # The player who is waiting goes first.
        candidates = [self._rng.randint(1, LAST_DEAL) for _ in range(CANDIDATES)]
        with suppress(Refusal):
            return await self._pool.run(partial(first_winnable, rules, candidates))
        return None
