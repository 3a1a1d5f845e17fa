"""All that a Redis holds, read in small steps so that no game waits."""

from asyncio import gather
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, Self

from ..base import CannotOpen, Scored, Unavailable
from ..reader import Log, StoreReader
from .address import Address
from .commands import Commands
from .keys import FORMAT_KEY, collection_key, log_key, ranked_set_key
from .logs import AS_BYTES, lines_of
from .scripts import FORMAT
from .store import check_format, refuse_a_shard, scored_of

LONGEST_LIFE = 100 * 365 * 86_400


class RedisReader(StoreReader):
    def __init__(self, redis: Commands, format: int = FORMAT) -> None:
        self._redis = redis
        self.format = format

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        address = Address(url)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(address.close)
            try:
                reader = await cls._connect(address, stack)
            except (Unavailable, CannotOpen) as error:
                raise CannotOpen(f"Cannot use Redis at {address}. {error}") from None
            yield reader

    @classmethod
    async def _connect(cls, address: Address, stack: AsyncExitStack) -> Self:
        redis = Commands(address, address.client())
        stack.push_async_callback(redis.close)
        if not await _is_only_shard(redis):  # Games that the first release stored on one can still be exported.
            await refuse_a_shard(redis)
        check_format(found := await redis.ask("GET", FORMAT_KEY))
        return cls(redis, int(found))

    async def rooms(self) -> list[str]:
        return await self._names(log_key("*"))

    async def log(self, room: str) -> Log | None:
        redis = self._commands_for(key := log_key(room))
        items, life = await gather(redis.ask("LRANGE", key, 0, -1, **AS_BYTES), redis.ask("TTL", key))
        if not items or life in (0, -2):
            return None
        return Log(await lines_of(items), LONGEST_LIFE if life == -1 else life)

    async def collections(self) -> list[str]:
        return await self._names(collection_key("*"))

    async def records(self, collection: str) -> AsyncIterator[tuple[str, str]]:
        seen: set[str] = set()  # A scan may give a key twice.
        async for page in self._pages("HSCAN", collection_key(collection)):
            for key, value in page.items():
                if key not in seen:
                    seen.add(key)
                    yield key, value

    async def ranked_sets(self) -> list[str]:
        return await self._names(ranked_set_key("*"))

    async def scores(self, ranked_set: str) -> AsyncIterator[Scored]:
        seen: set[str] = set()
        async for page in self._pages("ZSCAN", ranked_set_key(ranked_set)):
            for scored in scored_of(page):
                if scored.member not in seen:
                    seen.add(scored.member)
                    yield scored

    def _pages(self, command: str, key: str) -> AsyncIterator[Any]:
        return scan(self._redis, command, key)

    async def _names(self, pattern: str) -> list[str]:
        """What stands for the star, in each key that matches."""
        before, after = pattern.split("*")
        return sorted(key.removeprefix(before).removesuffix(after) for key in await self._keys(pattern))

    async def _keys(self, pattern: str) -> set[str]:
        return await keys_in(self._redis, pattern)

    def _commands_for(self, key: str) -> Commands:
        return self._redis


async def keys_in(redis: Commands, pattern: str) -> set[str]:
    return {key async for page in scan(redis, "SCAN", match=pattern) for key in page}


async def scan(redis: Commands, *command: str, match: str = "*") -> AsyncIterator[Any]:
    cursor = 0
    while True:
        cursor, page = await redis.ask(*command, cursor, "MATCH", match, "COUNT", 1000)
        yield page
        if not cursor:
            return


async def _is_only_shard(redis: Commands) -> bool:
    try:
        return {"cluster_size:1", "cluster_slots_ok:16384"} <= set((await redis.ask("CLUSTER", "INFO")).split())
    except Unavailable:
        return False
