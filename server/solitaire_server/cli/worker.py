"""One of the processes of `serve --workers`.

It reads its settings from standard input, and stops when that closes, so it cannot outlive its parent.
"""

import asyncio
import json
import sys
from contextlib import AsyncExitStack

from solitaire_server.cli.lifetime import end_soon_whatever_happens, ending_on, serving, stop_signal
from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.running import run
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource


async def work(settings: Settings) -> None:
    start_logging(settings.log_format)
    stop, loop = stop_signal(), asyncio.get_running_loop()
    loop.add_reader(sys.stdin, stop.set)
    async with AsyncExitStack() as stack:
        async with ending_on(stop):
            await stack.enter_async_context(run_node(settings, TimeSource(), share_port=True))
        stack.enter_context(serving())
        print("Listening.", flush=True)
        await stop.wait()
        loop.remove_reader(sys.stdin)
        end_soon_whatever_happens()


if __name__ == "__main__":
    run(work(Settings(**json.loads(input()))))
