"""Every command but an append. Those that are ready together go through redis-py in one pipeline."""

import asyncio
from collections.abc import Callable
from typing import Any

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import NoScriptError, ReadOnlyError

from ..base import Unavailable
from ..batch import Batcher
from .address import FAILURES, TIMEOUT, Address
from .scripts import SOURCE_OF

Command = tuple[str | bytes | int, ...]
Call = tuple[Command, dict[str, Any]]
"""With redis-py's options for reading the reply."""


class Commands(Batcher[Call]):
    """Asked one by one, redis-py would open a connection for each command that is in flight."""

    def __init__(
        self, address: Address, client: Redis | RedisCluster, on_failure: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(TIMEOUT)
        self._address = address
        self._client = client
        self._on_failure = on_failure
        self._sending: asyncio.Task[None] | None = None

    def ask(self, *command: str | bytes | int, **options: Any) -> asyncio.Future[Any]:
        return self.submit((command, options))

    def send_batch(self, calls: list[Call]) -> None:
        self._sending = asyncio.create_task(self._send_and_complete(calls))

    def abort_batch(self) -> None:
        if sending := self._sending:
            self._sending = None
            sending.cancel()  # redis-py then drops the connection.
            self._on_failure()

    async def _send_and_complete(self, calls: list[Call]) -> None:
        try:
            replies = await self._execute(calls)
            if forgotten := [index for index, reply in enumerate(replies) if isinstance(reply, NoScriptError)]:
                again = await self._execute([_with_source(calls[index]) for index in forgotten])
                for index, reply in zip(forgotten, again, strict=True):
                    replies[index] = reply
            if isinstance(self._client, Redis) and any(isinstance(reply, ReadOnlyError) for reply in replies):
                # After a failover, the same name may lead to the new primary.
                await self._client.connection_pool.disconnect(inuse_connections=False)
        except Exception as error:  # Each caller raises it.
            replies = [error] * len(calls)
        if self._sending is asyncio.current_task():
            self._sending = None
            self.complete([self._explained(reply) if isinstance(reply, FAILURES) else reply for reply in replies])

    async def _execute(self, calls: list[Call]) -> list[Any]:
        pipeline = self._client.pipeline(transaction=False)
        for command, options in calls:
            pipeline.execute_command(*command, **options)
        return await pipeline.execute(raise_on_error=False)

    def _explained(self, error: Exception) -> Unavailable:
        self._on_failure()
        return Unavailable(self._address.explain(error))


def _with_source(call: Call) -> Call:
    """A script that Redis had forgotten has not run. This runs it, and Redis then knows it again."""
    (_, digest, *arguments), options = call
    return ("EVAL", SOURCE_OF[str(digest)], *arguments), options
