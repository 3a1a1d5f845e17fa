"""What the server counts, for Prometheus."""

import asyncio
from functools import partial
from typing import NoReturn

from prometheus_client import REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector


class PlainCounter(Collector):
    """For what is counted on every move. Only the event loop adds to `count`, so it needs no lock."""

    def __init__(self, name: str, meaning: str) -> None:
        self.count = 0
        self._family = partial(CounterMetricFamily, name, meaning)
        REGISTRY.register(self)

    def collect(self) -> list[CounterMetricFamily]:
        return [self._family(value=self.count)]


_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)

CONNECTIONS = Gauge("solitaire_connections", "Open WebSocket connections.")
ROOMS = Gauge("solitaire_rooms", "Rooms held in memory.")
MOVES = PlainCounter("solitaire_moves", "Seat commands that were stored.")
REFUSALS = Counter("solitaire_refusals", "Commands that were refused.", ["code"])
DROPPED = Counter("solitaire_dropped_connections", "Connections that were cut off.", ["reason"])
STORE_LATENCY = Histogram("solitaire_store_seconds", "One round trip to the store.", buckets=_SECONDS)
LOOP_LAG = Histogram("solitaire_loop_lag_seconds", "How late the event loop runs a timer.", buckets=_SECONDS)

SOLVER_WAITING = Gauge("solitaire_solver_waiting", "Questions that wait for one of the solver's workers.")
SOLVER_BUSY = Gauge("solitaire_solver_busy", "The solver's workers that have a question.")
SOLVER_TIME = Histogram(
    "solitaire_solver_seconds",
    "A worker's time on one question.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 45),
)
SOLVER_FAILURES = Counter("solitaire_solver_failures", "Questions that got no answer.", ["reason"])

# Prometheus sees no increase in a series that begins above zero, and alerts watch these.
REFUSALS.labels("unavailable")
for _reason in ("queue full", "timeout", "worker died"):
    SOLVER_FAILURES.labels(_reason)


async def watch_loop(every: float = 0.25) -> NoReturn:
    loop = asyncio.get_running_loop()
    while True:
        due = loop.time() + every
        await asyncio.sleep(every)
        LOOP_LAG.observe(max(0, loop.time() - due))
