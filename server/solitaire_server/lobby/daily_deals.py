"""The deal of each draw and UTC day. One node searches for it, ahead of time if it can, and the store fixes it."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from itertools import count
from typing import Literal, NoReturn

from solitaire_protocol.commands import Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import Rules
from solitaire_server.advice.winnable import WinnableDeals
from solitaire_server.engine import GAMES
from solitaire_server.runtime.scheduler import Lease
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Scored, SetScore, Store, Unavailable
from solitaire_server.store.records import Record
from solitaire_server.time_source import TimeSource

DRAWS: tuple[Literal[1, 3], ...] = (1, 3)
COLLECTION, COPIES = "daily", "daily-copies"
SEARCHES = "daily-searches"
"""A ranked set of the leases on searches."""
AHEAD = 900_000
"""How long before its day a deal is searched for."""
POLL = 60_000
WAIT_FOR_ANOTHER_NODE = 0.1
"""Seconds between looks at whether its search is over."""


class Published(Record):
    deal: int


def day_of(instant: int) -> date:
    return datetime.fromtimestamp(instant // 1000, UTC).date()


def key_of(day: date, draw: int) -> str:
    return f"{day}:{draw}"


class DailyDeals:
    def __init__(self, store: Store, time: TimeSource, deals: WinnableDeals) -> None:
        self._store = store
        self._time = time
        self._deals = deals
        self._searches = SingleFlight[int]()

    async def get(self, day: date, rules: Rules) -> int:
        key = key_of(day, rules.draw)
        return await self._searches.run(key, partial(self._read_or_search, key, rules))

    async def published(self, day: date) -> dict[int, int]:
        """The draw of each of a day's deals that has been found."""
        found = await asyncio.gather(*(self._read(key_of(day, draw)) for draw in DRAWS))
        return {deal: draw for draw, (deal, _) in zip(DRAWS, found, strict=True) if deal}

    async def run(self) -> NoReturn:
        """Find tomorrow's deals shortly before midnight."""
        try:
            while True:
                now = self._time.now()
                if (coming := day_of(now + AHEAD)) != day_of(now):
                    for draw in DRAWS:
                        with suppress(Refusal, Unavailable):
                            await self.get(coming, GAMES["klondike"].rules_for(Options(draw=draw)))
                await self._time.sleep(max(0, now + POLL - self._time.now()))
        finally:
            self._searches.close()

    async def _read_or_search(self, key: str, rules: Rules) -> int:
        while not (deal := (await self._read(key))[0]):
            if lease := await self._take_lease(key):
                try:
                    async with lease.kept():
                        await self._search(key, rules)
                finally:
                    with suppress(Unavailable):  # It runs out by itself.
                        await lease.release(None)
            else:
                await asyncio.sleep(WAIT_FOR_ANOTHER_NODE)
        return deal

    async def _take_lease(self, key: str) -> Lease | None:
        now = self._time.now()
        if (held_until := await self._store.score(SEARCHES, key)) is None:
            await self._store.write(SetScore(SEARCHES, key, now, old=None))
            held_until = now
        lease = Lease(self._store, self._time, SEARCHES, Scored(key, held_until))
        return lease if held_until <= now and await lease.renew() else None

    async def _search(self, key: str, rules: Rules) -> None:
        deal, place = await self._read(key)  # The lease's last holder may just have finished.
        if not deal:
            found = Published(deal=await self._deals.find(rules)).write()
            if await self._store.swap(*place, None, found) and place == (COLLECTION, key):
                await self._store.swap(COPIES, key, None, found)

    async def _read(self, key: str) -> tuple[int | None, tuple[str, str]]:
        """The deal, if there is one, and where it belongs: in the first of its places that is not damaged."""
        places = _places(key)
        while (stored := await self._store.get(*(place := next(places)))) is not None:
            if published := Published.read_or_skip(self._store, *place, stored):
                return published.deal, place
        return None, place


def _places(key: str) -> Iterator[tuple[str, str]]:
    """The second holds a copy, so that damage to the first does not change the deal in the middle of its day."""
    yield COLLECTION, key
    yield COPIES, key
    yield from ((COPIES, f"{key}:{number}") for number in count(2))
