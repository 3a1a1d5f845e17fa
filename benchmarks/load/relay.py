"""The baseline: websockets on uvloop, passing each frame to everyone in its room, with no rules and no store."""

import asyncio
import sys
from collections import defaultdict

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

rooms: defaultdict[str, list[ServerConnection]] = defaultdict(list)


async def relay(socket: ServerConnection) -> None:
    assert socket.request
    room = rooms[socket.request.path]
    room.append(socket)
    try:
        async for frame in socket:
            broadcast(room, frame)
    except ConnectionClosed:
        pass
    finally:
        room.remove(socket)


async def main(port: int) -> None:
    async with serve(relay, "127.0.0.1", port, compression=None, backlog=4096):
        print("Listening.", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
