"""One running server: a store, its rooms, and the one port that serves the page and the socket."""

import errno
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from websockets.asyncio.server import Server, serve

from solitaire_server.net.routes import Routes
from solitaire_server.net.session import Session
from solitaire_server.net.sockets import converse
from solitaire_server.players.ledger import Ledger
from solitaire_server.rooms.hall import Hall
from solitaire_server.rooms.house import House
from solitaire_server.settings import Settings
from solitaire_server.store import open_store
from solitaire_server.timekeeper import Timekeeper

LARGEST_FRAME = 4096


class CannotListen(Exception):
    """The message is one line that names the cause."""


class Node:
    port: int

    def __init__(self, hall: Hall, ledger: Ledger) -> None:
        self.hall = hall
        self.ledger = ledger

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def ws_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/ws"

    async def listen(self, host: str, port: int) -> Server:
        try:
            server = await serve(
                partial(converse, partial(Session, self.hall, self.ledger)),
                None if host == "::" else host,  # On "::" alone, asyncio would shut out IPv4.
                port,
                process_request=Routes(self.hall.house.store, host).respond,
                compression=None,  # It would double the CPU and triple the memory, for frames this small.
                max_size=LARGEST_FRAME,
                server_header=None,
                close_timeout=2,
            )
        except UnicodeError:
            raise CannotListen(f"Cannot listen on {host!r}: that is no host name or address.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotListen(f"Port {port} is already in use. Choose another with --port.") from None
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
            raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
        self.port = next(iter(server.sockets)).getsockname()[1]
        return server


@asynccontextmanager
async def run_node(settings: Settings, time: Timekeeper) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        store = await open_store(settings.store)
        stack.push_async_callback(store.close)
        ledger = Ledger(store, time)
        hall = Hall(House(store, time, ledger, countdown=round(settings.countdown * 1000)))
        stack.push_async_callback(hall.close)
        node = Node(hall, ledger)
        await stack.enter_async_context(await node.listen(settings.host, settings.port))
        yield node
