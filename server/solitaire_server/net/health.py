"""Whether this node can store a move. One that cannot takes no players, and soon sends its own to the other nodes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import NoReturn

from solitaire_server.net.limits import Rate, TokenBucket
from solitaire_server.store import Store, Unavailable

PROBE_EVERY = 1.0
"""Seconds, like the next two."""
GRACE = 5.0
"""An outage that is shorter moves nobody. After it, players are still back before their presence has expired."""
PATIENCE = 1.0
"""How long a probe of a store that has been failing is waited for."""
PROBES_ON_REQUEST = Rate(20, 240)
"""Past this, the last probe answers, so that a crowd that asks costs the store next to nothing."""


class StoreHealth:
    """A probe is a real write. One is in flight at a time, and everyone who asks meanwhile shares it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._budget = TokenBucket(PROBES_ON_REQUEST)
        self._probe: asyncio.Task[None] | None = None
        self._probed_at = 0.0
        self._failing_since: float | None = None

    async def is_well(self) -> bool:
        self.check_soon()
        if self._probe:
            timeout = None if self._failing_since is None else self._probed_at + PATIENCE - monotonic()
            await asyncio.wait([self._probe], timeout=timeout)
        return self._failing_since is None

    def check_soon(self) -> None:
        if not self._probe and self._budget.take(round(monotonic() * 1000)):
            self._start_probe()

    async def watch(self, has_players: Callable[[], bool], send_players_away: Callable[[], None]) -> NoReturn:
        """A file is left alone while it works. A shared store is not, since rivals on other nodes play on."""
        while True:
            await asyncio.sleep(PROBE_EVERY)
            since = self._failing_since
            if since is not None or (self._store.is_shared and has_players()):
                await asyncio.wait([self._probe or self._start_probe()])
                # It takes two failures, since one time-out may only mean that this process stood still.
                if since is not None and self._failing_since == since and monotonic() - since >= GRACE:
                    send_players_away()

    def _start_probe(self) -> asyncio.Task[None]:
        self._probed_at = monotonic()
        self._probe = asyncio.create_task(self._ping())
        return self._probe

    async def _ping(self) -> None:
        failing_since: float | None = self._failing_since or self._probed_at
        try:
            with suppress(Unavailable):
                await self._store.ping()
                failing_since = None
        finally:
            self._failing_since, self._probe = failing_since, None
