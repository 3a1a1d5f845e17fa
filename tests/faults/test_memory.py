"""Connections leave nothing behind."""

import asyncio
import json

from websockets.frames import Frame, Opcode

from harness.http import UPGRADE, request
from harness.redis_server import free_port
from tests.support.waiting import eventually

HANDSHAKE = request("GET /ws", *UPGRADE)
AT_ONCE = 50


def frame(**command):
    return Frame(Opcode.TEXT, json.dumps(command).encode()).serialize(mask=True)


async def test_memory_stays_flat_over_ten_thousand_connections(launch, sqlite_url, connect):
    [server] = await launch(sqlite_url, metrics_port=free_port())
    ada = await connect(server)
    room = (await ada.create("solo")).room
    hello = frame(type="hello", protocol=1, token=ada.welcome.token)
    watch = hello + frame(type="join", id=1, room=room, role="spectator")

    async def come_and_go():
        """By hand, since a full client would take longer than the server."""
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(HANDSHAKE)
        await reader.readuntil(b"\r\n\r\n")
        writer.write(watch)
        await reader.readuntil(b'"snapshot"')
        writer.transport.abort()

    async def all_have_gone():
        return (await server.metrics())["solitaire_connections"] == 1

    async def memory_after(visits):
        for _ in range(visits // AT_ONCE):
            await asyncio.gather(*(come_and_go() for _ in range(AT_ONCE)))
        await eventually(all_have_gone)
        return (await server.metrics())["process_resident_memory_bytes"]

    warm = await memory_after(3_000)
    growth = await memory_after(7_000) - warm
    assert growth < 7_000 * 500, "A connection that was kept would cost over 10 kB."
    await ada.ask("draw")
