"""Carries a session over a WebSocket."""

from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from solitaire_server.net.session import Session
from solitaire_server.rooms.attendance import Link

MOST_QUEUED = 256 * 1024


class SocketLink:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket

    def send(self, frame: bytes) -> None:
        # Once the write buffer is full, neither the ping timeout nor a polite close can end the connection.
        if self._socket.transport.get_write_buffer_size() > MOST_QUEUED:
            self._socket.transport.abort()
        else:
            broadcast((self._socket,), frame, text=True)

    def hang_up(self) -> None:
        self._socket.protocol.fail(CloseCode.TRY_AGAIN_LATER)
        self._socket.send_data()
        self._socket.transport.close()


async def converse(begin: Callable[[Link], Session], socket: ServerConnection) -> None:
    session = begin(SocketLink(socket))
    try:
        with suppress(ConnectionClosed):
            async for frame in socket:
                await session.receive(frame)
    finally:
        session.leave_room()
