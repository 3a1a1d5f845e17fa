"""A connection for as long as it speaks HTTP: one request after another, until it closes or is upgraded."""

import asyncio
from contextlib import suppress
from email.utils import formatdate
from http import HTTPStatus
from typing import NamedTuple

import h11
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from solitaire_server.net.cookie import token_of
from solitaire_server.net.http_pool import HttpPool
from solitaire_server.net.limits import LARGEST_BODY, LARGEST_HEAD, AddressLimits
from solitaire_server.net.pages import plain
from solitaire_server.net.requests import BadRequest, excuse_health_check, explain, read_request
from solitaire_server.net.routes import Routes

PIECE = 8192
"""Bytes given to the parser at a time, so that it never works through much more than the largest head."""
LINGER = 2.0
"""Seconds to go on reading after the last response. To close on unread data would reset it, perhaps unseen."""


class Upgrade(NamedTuple):
    limits: AddressLimits
    early_data: bytes
    """What the client sent behind its handshake."""
    token: str | None = None
    """From its cookie."""


class HttpConnection:
    def __init__(self, transport: asyncio.Transport, routes: Routes, pool: HttpPool, timeout: float) -> None:
        """`timeout` is in seconds, from the end of one response to the end of the next."""
        self._transport = transport
        self._routes = routes
        self._pool = pool
        self._timeout = timeout
        self._parser = _new_parser()
        self._unread = b""
        self._changed = asyncio.Event()
        self._is_answering = self._is_last = self._has_ended = self._is_behind = False

    async def serve(self) -> Upgrade | None:
        """Without an upgrade, the connection is closed by the end."""
        upgrade = None
        try:
            with suppress(TimeoutError, EOFError), self._pool.holding(self._transport, self._peer()):
                while not self._is_last:
                    async with asyncio.timeout(self._timeout):
                        if upgrade := await self._exchange():
                            return upgrade
                    self._pool.note_use(self._transport)
                    await asyncio.sleep(0)  # A long pipeline of requests must not hold up moves.
                await self._linger()
            return None
        finally:
            if not upgrade:
                self._transport.close()
                if self._transport.get_write_buffer_size():  # It does not read, and would never close.
                    self._transport.abort()

    def finish(self) -> None:
        """Close as soon as no response is owed."""
        self._is_last = True
        if not self._is_answering:
            self._transport.close()

    # What the transport reports.

    def receive(self, data: bytes) -> None:
        self._unread += data
        if len(self._unread) > LARGEST_HEAD:
            self._transport.pause_reading()
        self._changed.set()

    def receive_end(self) -> None:
        self._has_ended = True
        self._changed.set()

    def set_behind(self, is_behind: bool) -> None:
        self._is_behind = is_behind
        self._changed.set()

    # One request.

    async def _exchange(self) -> Upgrade | None:
        request = Request("", Headers())
        try:
            head = await self._read_head()
            request.method = head.method.decode()
            request = read_request(head)
            body = await self._read_body(request) if request.method == "PUT" else b""
            self._is_answering = True
            verdict = await self._routes.respond(request, self._open_transport(), body)
            if isinstance(verdict, AddressLimits):
                return self._upgrade(request, verdict)
        except BadRequest as bad:
            self._is_last = True
            verdict = plain(request, bad.status, str(bad))
        finally:
            self._is_answering = False
        if not self._is_body_certain(request):  # Any other that has not been read is skipped.
            self._is_last = True
        self._send(request, verdict)
        while not (self._is_last or isinstance(await self._next_event(), h11.EndOfMessage)):
            pass
        while self._is_behind:
            await self._wait()
        return None

    async def _read_head(self) -> h11.Request:
        """Each request gets a new parser, since h11 rejects the empty lines that RFC 9112 allows before one."""
        self._unread, self._parser = self._parser.trailing_data[0] + self._unread, _new_parser()
        while not (begun := self._unread.lstrip(b"\r\n")):
            self._unread = b""
            await self._wait_for_data()
        self._unread = excuse_health_check(begun)
        head = await self._next_event()
        assert isinstance(head, h11.Request)
        return head

    async def _read_body(self, request: Request) -> bytes:
        """A long or uncertain one is left unread."""
        body, length = b"", int(request.headers.get("Content-Length", "0"))
        while len(body) < length <= LARGEST_BODY and self._is_body_certain(request):
            piece = await self._next_event()
            assert isinstance(piece, h11.Data)
            body += piece.data
        return body

    def _is_body_certain(self, request: Request) -> bool:
        """Whether it is sure to come, and has a length."""
        return not (self._parser.they_are_waiting_for_100_continue or "Transfer-Encoding" in request.headers)

    def _upgrade(self, request: Request, limits: AddressLimits) -> Upgrade | None:
        if self._is_last:
            raise BadRequest("This node is stopping.", HTTPStatus.SERVICE_UNAVAILABLE)
        if "Transfer-Encoding" in request.headers or int(request.headers.get("Content-Length", "0")):
            raise BadRequest("A WebSocket handshake has no body.")
        handshake = ServerProtocol()
        response = handshake.accept(request)
        handshake.parser.close()  # The two hold each other, and would wait long for the garbage collector.
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._send(request, response)
            return None
        if self._has_ended:
            raise EOFError
        self._open_transport().write(response.serialize())
        self._transport.resume_reading()
        return Upgrade(limits, self._parser.trailing_data[0] + self._unread, token_of(request))

    def _send(self, request: Request, response: Response) -> None:
        headers = response.headers
        headers.setdefault("Date", formatdate(usegmt=True))
        if self._is_last:
            headers.setdefault("Connection", "close")
        head = h11.Response(
            status_code=response.status_code, reason=response.reason_phrase, headers=list(headers.raw_items())
        )
        body = h11.Data(b"" if request.method == "HEAD" else bytes(response.body))
        parser = self._parser
        self._open_transport().write(parser.send(head) + parser.send(body) + parser.send(h11.EndOfMessage()))
        self._is_last |= parser.our_state is h11.MUST_CLOSE

    # Waiting. Each of these raises EOFError once the client has gone.

    async def _next_event(self) -> object:
        try:
            while (event := self._parser.next_event()) is h11.NEED_DATA:
                await self._wait_for_data()
                piece, self._unread = self._unread[:PIECE], self._unread[PIECE:]
                self._parser.receive_data(piece)
        except h11.RemoteProtocolError as error:
            raise explain(error, self._parser.trailing_data[0]) from None
        return event

    async def _linger(self) -> None:
        with suppress(OSError):  # It has been reset, which the transport will report.
            self._open_transport().write_eof()
        async with asyncio.timeout(self._timeout if self._transport.get_write_buffer_size() else LINGER):
            while True:
                self._unread = b""
                await self._wait_for_data()

    async def _wait_for_data(self) -> None:
        while not self._unread:
            if self._has_ended:
                raise EOFError
            self._open_transport().resume_reading()
            await self._wait()

    async def _wait(self) -> None:
        self._open_transport()
        self._changed.clear()
        await self._changed.wait()

    def _peer(self) -> str:
        if not (peer := self._open_transport().get_extra_info("peername")):
            raise EOFError
        return str(peer[0])

    def _open_transport(self) -> asyncio.Transport:
        if self._transport.is_closing():
            raise EOFError
        return self._transport


def _new_parser() -> h11.Connection:
    return h11.Connection(h11.SERVER, max_incomplete_event_size=LARGEST_HEAD)
