"""Carries a session over a WebSocket."""

from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Event, State

from solitaire_server import metrics
from solitaire_server.net.limits import MOST_QUEUED, Quota
from solitaire_server.net.session import Session
from solitaire_server.rooms.attendance import Link


class Socket(ServerConnection):
    quota: Quota
    """Set when the gate admits the handshake."""
    session: Session | None = None

    def process_event(self, event: Event) -> None:
        """Pings and fragments never reach the session by themselves, but they can flood as well as commands."""
        if self.session and isinstance(event, Frame) and event.opcode is not Opcode.TEXT:
            self.session.note_excess()
            if self.transport.get_write_buffer_size() > MOST_QUEUED:  # With pongs that nobody reads.
                self.transport.abort()
        super().process_event(event)


class SocketLink:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self.hung_up = False

    def send(self, frame: bytes) -> None:
        if self._socket.transport.is_closing():
            return
        if self._socket.transport.get_write_buffer_size() > MOST_QUEUED:
            metrics.DROPPED.labels("not reading").inc()
            self.hang_up()
        else:
            broadcast((self._socket,), frame, text=True)

    def hang_up(self) -> None:
        """A polite close would wait for ever on a client that has stopped reading."""
        socket, self.hung_up = self._socket, True
        if socket.state is State.OPEN and not socket.transport.is_closing():
            socket.protocol.send_close(CloseCode.TRY_AGAIN_LATER)
            socket.send_data()
        socket.transport.abort()


async def converse(begin: Callable[[Link, Quota], Session], socket: ServerConnection) -> None:
    assert isinstance(socket, Socket)
    link = SocketLink(socket)
    socket.session = session = begin(link, socket.quota)
    try:
        with suppress(ConnectionClosed):
            async for frame in socket:
                if link.hung_up:
                    break
                await session.receive(frame)
    finally:
        socket.session = None
        session.end()
