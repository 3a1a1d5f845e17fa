"""Several nodes on one port. Each is a process of its own, and Linux shares the connections out among them."""

import asyncio
import logging
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from solitaire_server.migration import ShowProgress, log_progress
from solitaire_server.node import CannotListen, run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

REPLACE_AFTER = 1


@asynccontextmanager
async def run_workers(settings: Settings, progress: ShowProgress = log_progress) -> AsyncIterator[int]:
    """Gives the port, once every worker is listening on it."""
    # A trial by itself finds a bad store, and a port that another server's workers would silently share with ours.
    async with run_node(settings, TimeSource(), progress=progress) as trial:
        port = trial.port
    workers = [Worker(settings, port, number) for number in range(settings.workers)]
    keepers: list[asyncio.Task[None]] = []
    try:
        if not all(await asyncio.gather(*(each.start() for each in workers))):
            raise CannotListen("A worker could not start, for the reason above.")
        keepers = [asyncio.create_task(each.keep_running()) for each in workers]
        yield port
    finally:
        for keeper in keepers:
            keeper.cancel()
        await asyncio.gather(*(each.stop() for each in workers))


class Worker:
    _process: Process

    def __init__(self, settings: Settings, port: int, number: int) -> None:
        metrics_port = settings.metrics_port and settings.metrics_port + number
        self._settings = settings.model_copy(update={"port": port, "metrics_port": metrics_port})

    async def start(self) -> bool:
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.worker"),
            stdin=PIPE,
            stdout=PIPE,
            start_new_session=True,  # Ctrl+C is for the parent, which then stops it.
        )
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(f"{self._settings.model_dump_json()}\n".encode())
        return bool(await process.stdout.readline())

    async def keep_running(self) -> None:
        while True:
            status = await self._process.wait()
            log.warning("Worker %d ended with status %d. Starting another.", self._process.pid, status)
            await asyncio.sleep(REPLACE_AFTER)
            with suppress(OSError):  # Out of memory or processes. The next round tries again.
                await self.start()

    async def stop(self) -> None:
        if not hasattr(self, "_process"):  # Its start was cancelled.
            return
        assert self._process.stdin is not None
        self._process.stdin.close()
        await self._process.wait()
