"""The connection for appends, on which those that are ready together go out together."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import hiredis
from hiredis import ReplyError
from redis.exceptions import RedisError

from ..base import Unavailable
from ..batch import Batcher
from .address import TIMEOUT, Address
from .scripts import SOURCES
from .wire import Replies, Wire

# hiredis declares a tuple of one item, and takes any number.
pack = cast(Callable[[tuple[str | int, ...]], bytes], hiredis.pack_command)

SPACING = 0.004
"""Seconds between batches of appends. A lone move does not wait, and on a busy node several share a sync to disk."""
LOAD_SCRIPTS = [pack(("SCRIPT", "LOAD", source)) for source in SOURCES]


class Pipeline(Batcher[bytes]):
    """It leaves out redis-py's client and pool, whose work would be paid for on every move."""

    def __init__(self, address: Address, spacing: float = 0) -> None:
        super().__init__(TIMEOUT, spacing)
        self._address = address
        self._wire: Wire | None = None
        self._connecting: asyncio.Task[None] | None = None
        self._commands: list[bytes] = []

    def ask(self, *command: str | int) -> asyncio.Future[Any]:
        return self.submit(pack(command))

    def send_batch(self, calls: list[bytes]) -> None:
        self._commands = calls
        if self._wire and self._wire.is_open:
            self._wire.exchange(calls, self._check)
        else:
            self._connecting = asyncio.create_task(self._connect())

    def abort_batch(self) -> None:
        if self._connecting:
            self._connecting.cancel()
        if self._wire:
            self._wire.drop()

    def answer_for(self, error: ReplyError) -> object:
        return Unavailable(self._address.explain(error))

    async def _connect(self) -> None:
        connection = self._address.connection()
        try:
            await self._address.connect(connection)
            self._wire = Wire(connection, lambda: self.fail(Unavailable("Redis closed the connection.")))
            self._wire.exchange(self._commands, self._check)
        except (RedisError, OSError) as error:
            self.fail(Unavailable(self._address.explain(error)))
        finally:
            await connection.disconnect(nowait=True)

    def _check(self, replies: Replies) -> None:
        """Repeat the scripts that Redis had forgotten, and so did not run. Other errors stand."""
        if ReplyError not in map(type, replies):
            self.complete(replies)
        elif forgotten := [index for index, reply in enumerate(replies) if _is_error(reply, "NOSCRIPT")]:
            assert self._wire
            again = LOAD_SCRIPTS + [self._commands[index] for index in forgotten]
            self._wire.exchange(again, partial(self._merge_retries, replies, forgotten))
        else:
            self._complete_with_errors(replies)

    def _merge_retries(self, replies: Replies, forgotten: list[int], again: Replies) -> None:
        for index, reply in zip(forgotten, again[len(LOAD_SCRIPTS) :], strict=True):
            replies[index] = reply
        self._complete_with_errors(replies)

    def _complete_with_errors(self, replies: Replies) -> None:
        if any(_is_error(reply, "READONLY") for reply in replies):
            self.abort_batch()  # After a failover, the same name may lead to the new primary.
        self.complete([self.answer_for(reply) if isinstance(reply, ReplyError) else reply for reply in replies])


def _is_error(reply: object, code: str) -> bool:
    return isinstance(reply, ReplyError) and code in str(reply)
