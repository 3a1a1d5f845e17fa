"""All that a Redis holds, read in small steps so that no game waits."""

from asyncio import gather
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

from ..base import CannotOpen, Scored, Unavailable
from ..reader import Log, StoreReader
from .address import Address
from .cluster import is_only_shard, refuse_a_cluster
from .pipeline import Pipeline
from .scripts import FORMAT, FORMAT_KEY, collection_key, log_key, ranked_set_key
from .store import check_format, line_of, scored_of

LONGEST_LIFE = 100 * 365 * 86_400


class RedisReader(StoreReader):
    def __init__(self, redis: Pipeline, format: int = FORMAT) -> None:
        self._redis = redis
        self.format = format

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        address = Address(url)
        redis = Pipeline(address)
        try:
            if not await is_only_shard(redis):  # Games that were stored on one can still be exported.
                await refuse_a_cluster(redis)
            check_format(found := await redis.ask("GET", FORMAT_KEY))
        except (Unavailable, CannotOpen) as error:
            raise CannotOpen(f"Cannot use Redis at {address}. {error}") from None
        else:
            yield cls(redis, int(found))
        finally:
            await redis.close()

    async def rooms(self) -> list[str]:
        return await self._names(log_key("*"))

    async def log(self, room: str) -> Log | None:
        asked = self._redis.ask("LRANGE", log_key(room), 0, -1), self._redis.ask("TTL", log_key(room))
        entries, life = await gather(*asked)
        if not entries or life in (0, -2):
            return None
        return Log(list(map(line_of, entries)), LONGEST_LIFE if life == -1 else life)

    async def collections(self) -> list[str]:
        return await self._names(collection_key("*"))

    async def records(self, collection: str) -> AsyncIterator[tuple[str, str]]:
        seen: set[str] = set()  # A scan may give a key twice.
        async for flat in self._scan("HSCAN", collection_key(collection)):
            for key, value in zip(flat[::2], flat[1::2], strict=True):
                if key not in seen:
                    seen.add(key)
                    yield key, value

    async def ranked_sets(self) -> list[str]:
        return await self._names(ranked_set_key("*"))

    async def scores(self, ranked_set: str) -> AsyncIterator[Scored]:
        seen: set[str] = set()
        async for flat in self._scan("ZSCAN", ranked_set_key(ranked_set)):
            for scored in scored_of(flat):
                if scored.member not in seen:
                    seen.add(scored.member)
                    yield scored

    async def _names(self, pattern: str) -> list[str]:
        """What stands for the star, in each key that matches."""
        before, after = pattern.split("*")
        keys = {key async for page in self._scan("SCAN", match=pattern) for key in page}
        return sorted(key.removeprefix(before).removesuffix(after) for key in keys)

    async def _scan(self, *command: str, match: str = "*") -> AsyncIterator[list[str]]:
        cursor = "0"
        while True:
            cursor, page = await self._redis.ask(*command, cursor, "MATCH", match, "COUNT", 1000)
            yield page
            if cursor == "0":
                return
