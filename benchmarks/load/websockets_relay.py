"""The same as `relay`, on websockets' asyncio layer, which the server does without."""

import asyncio
import sys
from collections import defaultdict

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

rooms: defaultdict[str | bytes, list[ServerConnection]] = defaultdict(list)


async def relay(socket: ServerConnection) -> None:
    room = rooms[name := await socket.recv()]
    room.append(socket)
    try:
        await socket.send(name)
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
