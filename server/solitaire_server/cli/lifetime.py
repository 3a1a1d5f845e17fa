"""How a serving process prepares itself, and how it ends."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from solitaire_server.cli.garbage import Collector

STOP_WITHIN = 4.5


class Stopped(Exception):
    """The process was told to stop before it had started."""


def prepare_to_serve() -> None:
    """Prepare for many connections, and put what has been loaded out of the garbage collector's sight."""
    gc.collect()
    gc.freeze()
    if sys.platform != "win32":
        import resource

        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS says that there is no limit, and has one.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


@contextmanager
def serving() -> Iterator[None]:
    prepare_to_serve()
    collecting = asyncio.create_task(Collector().run())
    try:
        yield
    finally:
        collecting.cancel()


def stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


@asynccontextmanager
async def ending_on(stop: asyncio.Event) -> AsyncIterator[None]:
    """For a start, which takes long if it migrates. A signal cancels it, and raises `Stopped`."""

    async def cancel(limit: asyncio.Timeout) -> None:
        await stop.wait()
        end_soon_whatever_happens()
        limit.reschedule(0)

    try:
        async with asyncio.timeout(None) as limit:
            watching = asyncio.create_task(cancel(limit))
            try:
                yield
            finally:
                watching.cancel()
    except TimeoutError:
        if limit.expired():
            raise Stopped from None
        raise


def end_soon_whatever_happens() -> None:
    """Python waits at exit for its threads, and a dead disk or name server can hold one for ever."""
    timer = threading.Timer(STOP_WITHIN, os._exit, [1])
    timer.daemon = True
    timer.start()
