"""One connection: its HTTP requests, and then perhaps a session over a WebSocket.

websockets keeps the WebSocket protocol. Its asyncio layer is left out for its cost, which docs/performance.md gives.
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Protocol, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol
from websockets.typing import BytesLike

from solitaire_server import metrics
from solitaire_server.net.fast_frames import framed, least_size, lone_text
from solitaire_server.net.http_connection import HttpConnection
from solitaire_server.net.http_pool import HttpPool
from solitaire_server.net.limits import LARGEST_FRAME, MOST_QUEUED, MOST_UNANSWERED, AddressLimits
from solitaire_server.net.routes import Routes
from solitaire_server.net.timer_wheel import TimerWheel
from solitaire_server.net.write_scheduler import WriteScheduler
from solitaire_server.runtime.presence import Peer

PING_INTERVAL = 20.0
"""Seconds between pings. It is also how long a client has to answer one, or to be done with its next request."""


class Receiver(Protocol):
    """Whoever answers a socket's frames."""

    async def receive(self, frame: str | bytes, *, has_gone: bool = False) -> None: ...

    def start_play(self, frame: str, answered: Callable[[], None]) -> bool:
        """Whether it has taken the frame, in place of `receive`."""

    def note_cookie(self, token: str) -> None:
        """The handshake came with a player's cookie."""

    def note_excess(self) -> None:
        """A frame has come that is no command."""

    def end(self) -> None: ...


@dataclass
class Listener:
    """What the sockets of a node share."""

    routes: Routes
    begin: Callable[[Peer, AddressLimits], Receiver]
    writes: WriteScheduler = field(default_factory=WriteScheduler)
    sockets: set["Socket"] = field(default_factory=set)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    http_pool: HttpPool = field(default_factory=HttpPool)
    pings: TimerWheel["Socket"] = field(default_factory=lambda: TimerWheel(Socket._ping_or_drop))

    def start(self, work: Coroutine[None, None, None]) -> None:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)

    def has_players(self) -> bool:
        return any(socket.has_session for socket in self.sockets)

    def send_players_away(self) -> None:
        """They reconnect, and the proxy takes them to another node. The page is still served."""
        for socket in [socket for socket in self.sockets if socket.has_session]:
            metrics.DROPPED.labels("store unavailable").inc()
            socket.close(CloseCode.TRY_AGAIN_LATER)


class Socket(asyncio.Protocol):
    __slots__ = (
        "_answered_ping", "_fragments", "_http", "_inbox", "_is_behind", "_is_open", "_is_playing", "_listener",
        "_loop", "_outbox", "_ping_due", "_protocol", "_session", "_transport", "_unparsed", "_wakeup",
    )  # fmt: skip

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._http: HttpConnection | None = None
        """Until the upgrade. It would cost an idle WebSocket more memory than all the rest."""
        self._session: Receiver | None = None
        self._inbox: list[str | bytes] = []
        self._wakeup: asyncio.Future[None] | None = None
        """While the session's task has nothing to do."""
        self._fragments: list[Frame] = []
        self._outbox = b""
        self._is_open = self._is_behind = self._is_playing = self._answered_ping = False
        self._unparsed = 0
        """No fewer than the bytes of an unfinished frame that websockets has been given."""

    @property
    def has_session(self) -> bool:
        return self._is_open

    # The `Peer` interface.

    def send(self, frame: bytes) -> None:
        if self._is_open:
            self._outbox += framed(frame)
            self._listener.writes.schedule(self._flush)

    def send_soon(self, frame: bytes) -> None:
        if self._is_open:
            if not self._outbox:
                self._listener.writes.schedule_low_priority(self._flush)
            self._outbox += framed(frame)

    def hang_up(self) -> None:
        """A polite close would wait for ever on a client that has stopped reading."""
        self.close(CloseCode.TRY_AGAIN_LATER)
        self._transport.abort()

    def close(self, code: CloseCode) -> None:
        self._inbox.clear()
        if self._http:
            self._http.finish()
        elif self._is_open:
            if not self._transport.is_closing():
                self._transport.resume_reading()  # For the client's answer.
            if self._protocol.state is State.OPEN:  # The client's own close may be further on in the data.
                self._protocol.send_close(code)
            self._write_protocol_data()

    # What asyncio calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MOST_QUEUED, MOST_QUEUED)
        self._http = HttpConnection(self._transport, self._listener.routes, self._listener.http_pool, PING_INTERVAL)
        self._listener.sockets.add(self)
        self._listener.start(self._serve_http(self._http))

    def data_received(self, data: bytes) -> None:
        if self._is_open and not (self._unparsed or self._fragments) and (text := lone_text(data)):
            self._deliver(text)
            return
        if self._http:
            self._http.receive(data)
            return
        protocol = self._protocol
        protocol.receive_data(data)
        self._unparsed += len(data)
        for event in protocol.events_received():
            if isinstance(event, Frame):
                self._unparsed -= least_size(event)
                self._take(event)
        if protocol.writes or protocol.close_rcvd:
            self._write_protocol_data()

    def pause_writing(self) -> None:
        self._is_behind = True
        if self._http:
            self._http.set_behind(True)

    def resume_writing(self) -> None:
        self._is_behind = False
        if self._http:
            self._http.set_behind(False)

    def eof_received(self) -> bool:
        """Whether to stay open: some health checks stop writing before they read."""
        if self._http:
            self._http.receive_end()
        return self._http is not None

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener.sockets.remove(self)
        if self._http:
            self._http.receive_end()
            return
        self._ping_due.discard(self)
        self._protocol.parser.close()  # The two hold each other, and would wait long for the garbage collector.
        self._is_open = False
        self._wake()

    # Reading.

    async def _serve_http(self, http: HttpConnection) -> None:
        if upgrade := await http.serve():
            self._http = None
            self._protocol = ServerProtocol(state=State.OPEN, max_size=LARGEST_FRAME)
            self._is_open = self._answered_ping = True
            self._ping_due = self._listener.pings.add(self, PING_INTERVAL)
            self._session = self._listener.begin(self, upgrade.limits)
            if upgrade.token:
                self._session.note_cookie(upgrade.token)
            self._listener.start(self._run_session(self._session))
            if upgrade.early_data:
                self.data_received(upgrade.early_data)

    async def _run_session(self, session: Receiver) -> None:
        try:
            while self._inbox or self._is_open or self._is_playing:
                if self._inbox and not self._is_playing:
                    await session.receive(self._inbox.pop(0), has_gone=not self._is_open)
                    if len(self._inbox) == MOST_UNANSWERED - 1 and self._is_open:
                        self._transport.resume_reading()
                else:
                    self._wakeup = self._loop.create_future()
                    await self._wakeup
        finally:
            self._session = self._wakeup = None
            session.end()
            self.close(CloseCode.INTERNAL_ERROR)  # It is still open only after an exception.

    def _wake(self) -> None:
        wakeup, self._wakeup = self._wakeup, None
        if wakeup and not wakeup.cancelled():
            wakeup.set_result(None)

    def _take(self, frame: Frame) -> None:
        if self._session is None:
            return
        if frame.opcode is Opcode.TEXT and frame.fin:
            self._deliver(frame.data)
            return
        self._session.note_excess()  # Pings and fragments can flood as well as commands.
        if frame.opcode is Opcode.PONG:
            self._answered_ping = True
        elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self._fragments.append(frame)
            if frame.fin:
                parts, self._fragments = self._fragments, []
                self._deliver(b"".join(part.data for part in parts), is_text=parts[0].opcode is Opcode.TEXT)

    def _deliver(self, data: BytesLike, is_text: bool = True) -> None:
        if not self._is_open:
            return
        try:
            frame = str(data, "utf-8") if is_text else bytes(data)
        except UnicodeDecodeError:
            self._protocol.fail(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            self._write_protocol_data()
            return
        self._inbox.append(frame)
        if len(self._inbox) == 1:
            self._listener.writes.schedule(self._dispatch)
        elif len(self._inbox) > MOST_UNANSWERED:
            self._transport.pause_reading()

    def _dispatch(self) -> None:
        """Start a lone move without the session's task, if that is idle."""
        if self._wakeup and self._is_open and self._session and len(self._inbox) == 1 and not self._is_playing:
            frame, self._is_playing = self._inbox.pop(), True
            if isinstance(frame, str) and self._session.start_play(frame, self._finish_play):
                return
            self._is_playing = False
            self._inbox.append(frame)
        self._wake()

    def _finish_play(self) -> None:
        self._is_playing = False
        if self._inbox or not self._is_open:
            self._listener.writes.schedule(self._dispatch)

    def _ping_or_drop(self) -> None:
        if self._is_open and self._answered_ping:
            self._answered_ping = False
            self._protocol.send_ping(b"")
            self._write_protocol_data()
            self._ping_due = self._listener.pings.add(self, PING_INTERVAL)
        else:
            self.hang_up()

    # Writing.

    def _flush(self) -> None:
        outbox, self._outbox = self._outbox, b""
        if not outbox or self._transport.is_closing():
            return
        if self._is_behind:
            metrics.DROPPED.labels("not reading").inc()
            self._inbox.clear()
            self._transport.abort()
        else:
            self._transport.write(outbox)

    def _write_protocol_data(self) -> None:
        """Write what websockets has queued: a ping, a pong or a close."""
        if self._protocol.state is not State.OPEN:
            self._is_open = False
            self._wake()
        writes = self._protocol.data_to_send()
        self._outbox += b"".join(writes)
        self._flush()
        if SEND_EOF in writes and not self._transport.is_closing():
            self._transport.write_eof()
