"""Released parts of the Redis store, whose work redis-py now does."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from redis.asyncio import Connection
from redis.exceptions import ConnectionError

from solitaire_server.store.redis import RedisReader, address
from solitaire_server.store.redis.address import FAILURES, Place
from solitaire_server.store.redis.commands import Commands
from solitaire_server.store.redis.pipeline import Pipeline
from solitaire_server.store.redis.scripts import FORMAT, ON_ONE_REDIS

APPEND, _, CHECK_IN, CHECK_OUT = ON_ONE_REDIS


class RedisInventory(RedisReader):
    def __init__(self, redis: Pipeline | Commands, format: int = FORMAT) -> None:
        commands = redis if isinstance(redis, Commands) else Commands(redis._address, redis._address.client())
        super().__init__(commands, format)

    def records(self, shelf: str) -> AsyncIterator[tuple[str, str]]:
        return super().records(shelf)


class Sentinels:
    def __init__(self, places: list[Place], service: str, connection: Callable[[str, int], Connection]) -> None:
        self._places = places
        self._service = service
        self._connection = connection

    async def primary(self) -> Place:
        for place in self._places:
            sentinel = self._connection(*place)
            with suppress(*FAILURES):
                try:
                    async with asyncio.timeout(address.SENTINEL_TIMEOUT):
                        await sentinel.send_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._service)
                        if found := await sentinel.read_response():
                            return found[0], int(found[1])
                finally:
                    await sentinel.disconnect(nowait=True)
        raise ConnectionError("No Sentinel names the primary.")
