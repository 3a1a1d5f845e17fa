"""One running server: a store, its rooms, and the one port that serves the page and the socket."""

import errno
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from solitaire_server.net.pages import Pages, plain
from solitaire_server.net.sockets import converse
from solitaire_server.rooms.hall import Hall
from solitaire_server.rooms.replica import House
from solitaire_server.settings import Settings
from solitaire_server.store import Unavailable, open_store
from solitaire_server.timekeeper import Timekeeper

LARGEST_FRAME = 4096


class CannotListen(Exception):
    """The message is one line that names the cause."""


class Node:
    port: int

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._pages = Pages()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def ws_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/ws"

    async def listen(self, host: str, port: int) -> Server:
        try:
            server = await serve(
                partial(converse, self.hall),
                host,
                port,
                process_request=self._route,
                compression=None,  # It would double the CPU and triple the memory, for frames this small.
                max_size=LARGEST_FRAME,
                server_header=None,
                close_timeout=2,
            )
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotListen(f"Port {port} is already in use. Choose another with --port.") from None
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
            raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
        self.port = next(iter(server.sockets)).getsockname()[1]
        return server

    async def _route(self, socket: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0].removeprefix("/")
        if path == "ws":
            return None
        if request.method not in ("GET", "HEAD"):
            return plain(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.")
        if path == "healthz":
            return await self._health(request)
        return self._pages.respond(request, path)

    async def _health(self, request: Request) -> Response:
        try:
            await self.hall.house.store.ping()
        except Unavailable:
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The store is unreachable.")
        return plain(request, HTTPStatus.OK, "ok")


@asynccontextmanager
async def run_node(settings: Settings, time: Timekeeper) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        store = await open_store(settings.store)
        stack.push_async_callback(store.close)
        hall = Hall(House(store, time, countdown=round(settings.countdown * 1000)))
        stack.push_async_callback(hall.close)
        node = Node(hall)
        await stack.enter_async_context(await node.listen(settings.host, settings.port))
        yield node
