"""When a serving process collects garbage.

A collection stops the node for as long as it takes to visit each object, so it visits only the newest. Python's own
trigger is not enough for that: it counts allocations less frees, and stays quiet while rooms open as fast as others
close. What lives longer, such as a room or a socket, breaks its own cycles when it ends.
"""

import asyncio
import gc
import logging
import sys
from time import perf_counter
from typing import NoReturn

log = logging.getLogger(__name__)

EVERY = 0.1
"""Seconds between collections of new objects."""
MOST_NEW = 10_000
"""Objects that bring one forward, as when thousands of moves come at once."""
NEVER = 2**31 - 1
REVIEW_AFTER = 600
"""Collections between looks at the whole heap."""
SMALL = 100_000
"""A heap that has grown by fewer blocks is quick to collect in full."""
BLOCKS_PER_TASK = 300
"""A connection has one task and a room another. On average they need less than half of this."""


class Collector:
    def __init__(self) -> None:
        self._at_start = self._unexplained = sys.getallocatedblocks()

    async def run(self) -> NoReturn:
        gc.set_threshold(MOST_NEW, NEVER, NEVER)
        while True:
            for _ in range(REVIEW_AFTER):
                await asyncio.sleep(EVERY)
                gc.collect(0)
            self.review()

    def review(self) -> None:
        """Collect in full if that is quick, or if cycles that nothing has broken seem to be filling the memory."""
        blocks, explained = sys.getallocatedblocks(), BLOCKS_PER_TASK * len(asyncio.all_tasks())
        if blocks < self._at_start + SMALL:
            gc.collect()
            self._unexplained = self._at_start
        elif blocks - explained > 2 * self._unexplained:
            began, found = perf_counter(), gc.collect()
            log.warning("Collected all garbage, %d objects, in %.0f ms.", found, (perf_counter() - began) * 1000)
            self._unexplained = max(self._at_start, sys.getallocatedblocks() - explained)
