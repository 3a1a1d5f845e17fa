"""One running server: a store, its rooms, and the one port that serves the page and the socket."""

import asyncio
import errno
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from random import SystemRandom

from prometheus_client import REGISTRY, CollectorRegistry, start_http_server
from websockets.frames import CloseCode

from solitaire_server import metrics
from solitaire_server.api.session import Session
from solitaire_server.app import App
from solitaire_server.migration import ShowProgress, log_progress, migrate
from solitaire_server.net.acceptor import Acceptor
from solitaire_server.net.admission import Admission
from solitaire_server.net.http_pool import HttpPool
from solitaire_server.net.routes import Routes
from solitaire_server.net.sockets import Listener, Socket
from solitaire_server.net.store_gauges import StoreGauges
from solitaire_server.settings import Settings
from solitaire_server.store import Unavailable, open_store
from solitaire_server.time_source import TimeSource

STEP_OF_DRAINING = 0.7
"""Seconds for each of the three steps: sockets, rooms and store."""


class CannotListen(Exception):
    """The message is one line that names the cause."""


class Node:
    def __init__(self, app: App, port: int) -> None:
        self.app = app
        self.registry = app.registry
        self.port = port
        self.url = f"http://127.0.0.1:{port}/"
        self.ws_url = f"ws://127.0.0.1:{port}/ws"


@asynccontextmanager
async def run_node(
    settings: Settings, time: TimeSource, *, share_port: bool = False, progress: ShowProgress = log_progress
) -> AsyncIterator[Node]:
    """A store of an older format is migrated first, which is what `progress` shows."""
    async with AsyncExitStack() as stack:
        store = await open_store(settings.store)
        stack.push_async_callback(_briefly, store.close)
        app = App(settings, store, time, SystemRandom())
        stack.push_async_callback(_briefly, app.close)
        with suppress(Unavailable):  # A store that is full still lets the node start, and say that it is not well.
            await app.clock.sync()
        await migrate(store, settings.store, app.clock, progress)
        app.start()
        admission = Admission(settings, time)
        routes = Routes(store, admission, settings.host)
        if settings.metrics_port is not None:
            gauges = StoreGauges(store, app.clock, routes.health)
            stack.enter_context(_serving_metrics(settings.metrics_host, settings.metrics_port, gauges))
        begin = partial(Session, app, on_store_failure=routes.health.check_soon)
        listener = Listener(routes, begin, http_pool=HttpPool(admission.capped_as))
        acceptor = Acceptor(partial(Socket, listener), settings.host, settings.port, share_port=share_port)
        with _explaining(settings.host, settings.port, "--port"):
            await acceptor.open()
        stack.push_async_callback(_drain, app, acceptor, listener)
        watching = asyncio.create_task(routes.health.watch(listener.has_players, listener.send_players_away))
        stack.callback(watching.cancel)
        yield Node(app, acceptor.port)


async def _drain(app: App, acceptor: Acceptor, listener: Listener) -> None:
    """Send everyone off to reconnect. What was acknowledged is stored, and clients send the rest again."""
    app.context.is_draining = True
    acceptor.close()
    for socket in list(listener.sockets):
        socket.close(CloseCode.SERVICE_RESTART)
    if listener.tasks:
        await asyncio.wait(listener.tasks, timeout=STEP_OF_DRAINING)
    for straggler in list(listener.sockets):
        straggler.hang_up()
    for task in listener.tasks:
        task.cancel()


async def _briefly(step: Callable[[], Awaitable[None]]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(step(), STEP_OF_DRAINING)


@contextmanager
def _serving_metrics(host: str, port: int, gauges: StoreGauges) -> Iterator[None]:
    served = CollectorRegistry(auto_describe=True)
    served.register(REGISTRY)
    served.register(gauges)
    with _explaining(host, port, "--metrics-port"):
        server, _ = start_http_server(port, host, served)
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
