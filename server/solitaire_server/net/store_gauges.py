"""Metrics that are read from the store when Prometheus asks. None is ever stale: without an answer, it is left out."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from solitaire_server.lobby.tickets import DRAWS, Tickets
from solitaire_server.net.health import StoreHealth
from solitaire_server.runtime.feed import FEED
from solitaire_server.runtime.scheduler import LEASE
from solitaire_server.store import Store, Unavailable
from solitaire_server.store.backup import LAST_BACKUP
from solitaire_server.time_source import TimeSource

PATIENCE = 3.0
"""Seconds. Prometheus gives up after ten, and would then lose the node's other metrics too."""

MOST_FAILED = 1000
"""Counting stops here. The difference of two counts would take any game that ended between them for a failure."""

MEANINGS = {
    "solitaire_store_well": "1 if this node can store a move, and otherwise 0.",
    "solitaire_queue_players": "Players who are searching for a quick match, on all nodes.",
    "solitaire_feed_overdue_games": "Finished games that should have been counted by now, on all nodes.",
    "solitaire_feed_overdue_seconds": "How long the oldest of those is overdue.",
    "solitaire_feed_failed_games": "Finished games that could not be counted, and are tried again later.",
    "solitaire_last_backup_timestamp_seconds": "When the store was last exported into a folder, or 0.",
}


class StoreGauges(Collector):
    def __init__(self, store: Store, time: TimeSource, health: StoreHealth) -> None:
        self._store = store
        self._time = time
        self._health = health
        self._loop = asyncio.get_running_loop()

    def describe(self) -> list[Gauge]:
        return [_gauge(name) for name in MEANINGS]

    def collect(self) -> list[Gauge]:
        """Called on a thread of the metrics server."""
        try:
            return asyncio.run_coroutine_threadsafe(self._read(), self._loop).result(2 * PATIENCE)
        except TimeoutError:  # The event loop is stuck.
            return []

    async def _read(self) -> list[Gauge]:
        well, *others = await asyncio.gather(
            *map(_if_answered, (self._well(), self._queue(), self._feed(), self._backup()))
        )
        return [*(well or [_gauge("solitaire_store_well", 0)]), *(gauge for gauges in others for gauge in gauges)]

    async def _well(self) -> list[Gauge]:
        return [_gauge("solitaire_store_well", await self._health.is_well())]

    async def _queue(self) -> list[Gauge]:
        tickets, players = Tickets(self._store, self._time), _gauge("solitaire_queue_players", labels=["draw"])
        for draw in DRAWS:
            players.add_metric([str(draw)], await tickets.count(draw))
        return [players]

    async def _feed(self) -> list[Gauge]:
        """A game's score is when it is due. Only a failure puts that further off than a lease does."""
        now = self._time.now()
        overdue, oldest, failed = await asyncio.gather(
            self._store.count(FEED, below=now),
            self._store.page(FEED, 0, 1),
            self._store.between(FEED, now + 10 * LEASE, 2**53, MOST_FAILED),
        )
        return [
            _gauge("solitaire_feed_overdue_games", overdue),
            _gauge("solitaire_feed_overdue_seconds", max(0, now - oldest[0].score) / 1000 if oldest else 0),
            _gauge("solitaire_feed_failed_games", len(failed)),
        ]

    async def _backup(self) -> list[Gauge]:
        made = await self._store.get(*LAST_BACKUP) or ""
        return [_gauge("solitaire_last_backup_timestamp_seconds", int(made) // 1000 if made.isdecimal() else 0)]


def _gauge(name: str, value: float | None = None, labels: list[str] | None = None) -> Gauge:
    return Gauge(name, MEANINGS[name], value, labels)


async def _if_answered(reading: Awaitable[list[Gauge]]) -> list[Gauge]:
    with suppress(Unavailable, TimeoutError):
        return await asyncio.wait_for(reading, PATIENCE)
    return []
