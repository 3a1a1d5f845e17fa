"""Spectators in a process of their own, so that reading their frames does not delay the players' stopwatch."""

import asyncio
import os
import sys

import uvloop

from benchmarks.load.client import LoadClient
from benchmarks.load.races import several


async def main(port: int, code: str, count: int) -> None:
    async def watch(_: int) -> LoadClient:
        client = await LoadClient.greeted(port)
        await client.ask(b'"snapshot"', type="join", id=1, room=code, role="spectator")
        client.hear = lambda frame: None
        return client

    await several(count, watch)
    os.nice(19)  # Real spectators have computers of their own.
    print("Watching.", flush=True)
    await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
