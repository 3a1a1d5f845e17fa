"""One running server: a store, its rooms, and the one port that serves the page and the socket."""

import asyncio
import errno
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from random import SystemRandom

from prometheus_client import start_http_server
from websockets.asyncio.server import Server, serve
from websockets.frames import CloseCode

from solitaire_server import metrics
from solitaire_server.net.gate import Gate
from solitaire_server.net.limits import LARGEST_FRAME
from solitaire_server.net.routes import Routes
from solitaire_server.net.services import Services
from solitaire_server.net.session import Session
from solitaire_server.net.sockets import Socket, converse
from solitaire_server.settings import Settings
from solitaire_server.store import open_store
from solitaire_server.timekeeper import Timekeeper

STEP_OF_DRAINING = 0.7
"""Seconds for each of the three steps: sockets, rooms and store."""

# Port scanners and health checks fail handshakes all day, and each would log a traceback.
logging.getLogger("websockets.server").addFilter(lambda record: record.msg != "opening handshake failed")


class CannotListen(Exception):
    """The message is one line that names the cause."""


class Node:
    def __init__(self, services: Services, port: int) -> None:
        self.services = services
        self.hall = services.hall
        self.port = port
        self.url = f"http://127.0.0.1:{port}/"
        self.ws_url = f"ws://127.0.0.1:{port}/ws"


@asynccontextmanager
async def run_node(settings: Settings, time: Timekeeper) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        store = await open_store(settings.store)
        stack.push_async_callback(_briefly, store.close)
        services = Services(settings, store, time, SystemRandom())
        stack.push_async_callback(_briefly, services.close)
        if settings.metrics_port is not None:
            stack.enter_context(_serving_metrics(settings.metrics_host, settings.metrics_port))
        with _explaining(settings.host, settings.port, "--port"):
            server = await serve(
                partial(converse, partial(Session, services)),
                None if settings.host == "::" else settings.host,  # On "::" alone, asyncio would shut out IPv4.
                settings.port,
                create_connection=Socket,
                process_request=Routes(store, Gate(settings, time), settings.host).respond,
                compression=None,  # It would double the CPU and triple the memory, for frames this small.
                max_size=LARGEST_FRAME,
                server_header=None,
                close_timeout=1,
                backlog=4096,  # After a restart, everyone comes back at once.
            )
        stack.push_async_callback(_drain, server)
        yield Node(services, server.sockets[0].getsockname()[1])


async def _drain(server: Server) -> None:
    """Send everyone off to reconnect. What was acknowledged is stored, and clients send the rest again."""
    server.close(code=CloseCode.SERVICE_RESTART)
    await _briefly(server.wait_closed)
    for straggler in list(server.all_connections):
        straggler.transport.abort()
    for task in server.handler_tasks:
        task.cancel()


async def _briefly(step: Callable[[], Awaitable[None]]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(step(), STEP_OF_DRAINING)


@contextmanager
def _serving_metrics(host: str, port: int) -> Iterator[None]:
    with _explaining(host, port, "--metrics-port"):
        server, _ = start_http_server(port, host)
    watching = asyncio.create_task(metrics.watch_loop())
    try:
        yield
    finally:
        watching.cancel()
        server.shutdown()
        server.server_close()


@contextmanager
def _explaining(host: str, port: int, flag: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise CannotListen(f"Cannot listen on {host!r}: that is no host name or address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is already in use. Choose another with {flag}.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
        raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
