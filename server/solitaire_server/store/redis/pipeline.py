"""One connection to Redis, on which commands that are ready together go out together."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import hiredis
from redis.exceptions import ConnectionError, NoScriptError, ReadOnlyError, RedisError, ResponseError

from ..base import Unavailable
from ..batch import Batcher
from .address import PATIENCE, Address
from .scripts import SOURCES

# hiredis declares a tuple of one item, and takes any number.
pack = cast(Callable[[tuple[str | int, ...]], bytes], hiredis.pack_command)

LOAD_SCRIPTS = [pack(("SCRIPT", "LOAD", source)) for source in SOURCES]


class Pipeline:
    """It leaves out redis-py's client and pool, whose work would be paid for on every move.

    A connection drops itself when it fails or is interrupted, so a late reply never reaches the
    wrong caller, and the next trip connects afresh.
    """

    def __init__(self, address: Address) -> None:
        self._address = address
        self._connection = address.connection()
        self._batcher = Batcher[bytes](self._trip, PATIENCE)

    def ask(self, *command: str | int) -> asyncio.Future[Any]:
        return self._batcher.ask(pack(command))

    async def close(self) -> None:
        await self._batcher.close()
        await self._connection.disconnect(nowait=True)

    async def _trip(self, commands: list[bytes]) -> list[object]:
        try:
            await self._drop_if_stale()
            await self._address.connect(self._connection)
            replies = await self._exchange(commands)
            if any(isinstance(reply, ResponseError) for reply in replies):
                return await self._mend(commands, replies)
        except (RedisError, OSError) as error:
            await self._connection.disconnect(nowait=True)
            raise Unavailable(self._address.explain(error)) from None
        return replies

    async def _drop_if_stale(self) -> None:
        """Redis may have hung up since the last trip, and that should cost no move."""
        try:
            stale = self._connection.is_connected and await self._connection.can_read()
        except ConnectionError:
            stale = True
        if stale:
            await self._connection.disconnect(nowait=True)

    async def _exchange(self, commands: list[bytes]) -> list[object]:
        await self._connection.send_packed_command(b"".join(commands), check_health=False)
        replies: list[object] = []
        for _ in commands:
            try:
                replies.append(await self._connection.read_response())
            except ResponseError as error:
                replies.append(error)
        return replies

    async def _mend(self, commands: list[bytes], replies: list[object]) -> list[object]:
        """Repeat the scripts that Redis had forgotten, and so did not run. Other errors stand."""
        forgotten = [i for i, reply in enumerate(replies) if isinstance(reply, NoScriptError)]
        if forgotten:
            again = await self._exchange(LOAD_SCRIPTS + [commands[i] for i in forgotten])
            for i, reply in zip(forgotten, again[len(LOAD_SCRIPTS) :], strict=True):
                replies[i] = reply
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            # After a failover, the same name may lead to the new primary.
            await self._connection.disconnect(nowait=True)
        return [
            Unavailable(self._address.explain(reply)) if isinstance(reply, ResponseError) else reply
            for reply in replies
        ]
