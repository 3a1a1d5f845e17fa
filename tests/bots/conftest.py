import asyncio
import itertools
from random import Random

import pytest

from tests.support.waiting import waiting_for


@pytest.fixture(autouse=True)
def seeded_nodes(monkeypatch):
    """Each node of a test has its own seed, which settles its deals and its bots' luck."""
    seeds = itertools.count()
    monkeypatch.setattr("solitaire_server.node.SystemRandom", lambda: Random(next(seeds)))


@pytest.fixture
def pass_time(clock):
    """Move the clock on a little at a time, and no faster than the nodes' rooms can follow."""

    async def pass_time(*nodes, until, tick=0.5):
        async with waiting_for(until):
            while not until():
                clock.advance(tick)
                await asyncio.sleep(0)
                for runner in [runner for node in nodes for runner in node.registry.runners.values()]:
                    await runner.replica.catch_up()

    return pass_time
