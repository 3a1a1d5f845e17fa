"""The socket of a connection that redis-py has opened, secured and logged in, read by hiredis directly."""

import asyncio
from collections.abc import Callable
from typing import cast

import hiredis
from redis.asyncio import Connection

Replies = list[object]


class Wire(asyncio.Protocol):
    def __init__(self, connection: Connection, lost: Callable[[], None]) -> None:
        """`lost` is called if Redis hangs up while it owes replies."""
        assert connection._writer
        self._writer, connection._writer = connection._writer, None  # Either would close the socket when collected.
        self._transport = cast(asyncio.Transport, self._writer.transport)
        self._transport.set_protocol(self)
        self._reader = hiredis.Reader(encoding="utf-8", errors="replace")
        self._lost = lost
        self._replies: Replies = []
        self._owed = 0

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def exchange(self, commands: list[bytes], then: Callable[[Replies], None]) -> None:
        self._replies, self._owed, self._then = [], len(commands), then
        self._transport.write(b"".join(commands))

    def drop(self) -> None:
        """So that a late reply never reaches the wrong caller."""
        self._owed = 0
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if not self._owed:  # Redis speaks unasked only before it hangs up.
            self.drop()
            return
        self._reader.feed(data)
        while (reply := self._reader.gets()) is not False:
            self._replies.append(reply)
            self._owed -= 1
            if not self._owed:
                self._then(self._replies)
                return

    def connection_lost(self, exc: Exception | None) -> None:
        if self._owed:
            self._lost()
