"""A TCP relay on loopback, which a test can cut."""

import asyncio
from contextlib import suppress
from typing import Literal, Self

from harness.redis_server import free_port


class TcpRelay:
    def __init__(self, target: int) -> None:
        self.port = free_port()
        self._target = target
        self._state: Literal["whole", "refusing", "swallowing"] = "whole"
        self._transports: set[asyncio.WriteTransport] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.refuse()

    def refuse(self) -> None:
        """Every connection is closed, now and as it comes."""
        self._state = "refusing"
        self._close_all()

    def swallow(self) -> None:
        """Connections stay open, and nothing gets through."""
        self._state = "swallowing"

    def restore(self, target: int | None = None) -> None:
        """New connections get through, to another port if one is given."""
        self._state, self._target = "whole", target or self._target
        self._close_all()

    def _close_all(self) -> None:
        for transport in self._transports:
            transport.abort()
        self._transports.clear()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._transports.add(writer.transport)
        if self._state != "refusing":
            with suppress(OSError):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        writer.close()

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(65_536):
                if self._state == "whole":
                    writer.write(data)
        writer.close()
