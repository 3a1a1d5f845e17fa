"""Keeps a port open.

On Windows, a client that resets its connection while it is being accepted makes asyncio close the listening socket:
https://github.com/python/cpython/issues/93821
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

log = logging.getLogger(__name__)

CHECK_EVERY = 0.5
BACKLOG = 4096
"""After a restart, everyone comes back at once."""


class Acceptor:
    _server: asyncio.Server
    _watching: asyncio.Task[NoReturn]

    def __init__(self, protocol: Callable[[], asyncio.Protocol], host: str, port: int, *, share_port: bool) -> None:
        self.port = port
        self._protocol = protocol
        self._host = None if host == "::" else host  # On "::" alone, asyncio would shut out IPv4.
        self._share_port = share_port

    async def open(self) -> None:
        await self._listen()
        self.port = self._server.sockets[0].getsockname()[1]
        self._watching = asyncio.create_task(self._watch())

    def close(self) -> None:
        self._watching.cancel()
        self._stop_listening()

    async def _listen(self) -> None:
        self._server = await asyncio.get_running_loop().create_server(
            self._protocol, self._host, self.port, reuse_port=self._share_port, backlog=BACKLOG
        )
        self._descriptors = [socket.fileno() for socket in self._server.sockets]

    def _stop_listening(self) -> None:
        try:
            self._server.close()
        except ValueError:  # A selector's loop has met the closed socket, and would be deaf to its number's next use.
            for descriptor in self._descriptors:
                with suppress(RuntimeError):  # A connection has that number now.
                    asyncio.get_running_loop().remove_reader(descriptor)

    def _is_listening(self) -> bool:
        return [socket.fileno() for socket in self._server.sockets] == self._descriptors

    async def _watch(self) -> NoReturn:
        while True:
            await asyncio.sleep(CHECK_EVERY)
            if not self._is_listening():
                log.warning("Port %d was closed under the server. Opening it again.", self.port)
                self._stop_listening()
                await self._listen_again()

    async def _listen_again(self) -> None:
        while True:
            with suppress(OSError):
                await self._listen()
                log.info("Listening on port %d again.", self.port)
                return
            await asyncio.sleep(CHECK_EVERY)
