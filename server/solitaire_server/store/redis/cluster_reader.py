"""All that a Redis Cluster holds, under the names that it would have in any other store."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Any, Self

from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from ..base import Unavailable
from .address import Address
from .cluster import refuse_plain_keys
from .commands import Commands
from .keys import CLUSTER_FORMAT_KEY, cluster_keys, without_tag
from .reader import RedisReader, keys_in, scan
from .shards import Shards
from .store import check_format


class ClusterReader(RedisReader):
    def __init__(self, shards: Shards, format: int) -> None:
        self._shards = shards
        self.format = format

    @classmethod
    async def _connect(cls, address: Address, stack: AsyncExitStack) -> Self:
        shards = Shards(address)
        stack.push_async_callback(shards.close)
        await shards.open()
        await refuse_plain_keys(shards)
        check_format(found := await shards.of(CLUSTER_FORMAT_KEY).commands.ask("GET", CLUSTER_FORMAT_KEY))
        return cls(shards, int(found))

    async def collections(self) -> list[str]:
        return sorted(set(map(without_tag, await super().collections())))

    async def ranked_sets(self) -> list[str]:
        return sorted(set(map(without_tag, await super().ranked_sets())))

    async def _pages(self, command: str, key: str) -> AsyncIterator[Any]:
        for part in cluster_keys(key):
            async for page in scan(self._commands_for(part), command, part):
                yield page

    async def _keys(self, pattern: str) -> set[str]:
        """A key that moved from a shard not yet scanned to one that had been would be missed, so none may move."""
        async with AsyncExitStack() as stack:
            primaries = []
            for node in self._shards.client.get_primaries():
                address = self._shards.address.of_shard(node.host, int(node.port))
                primaries.append(primary := Commands(address, address.client()))
                stack.push_async_callback(address.close)
                stack.push_async_callback(primary.close)
            before = [await _slots_of(primary) for primary in primaries]
            keys = {key for primary in primaries for key in await keys_in(primary, pattern)}
            if before != [await _slots_of(primary) for primary in primaries] or not _are_all(before):
                raise Unavailable("Slots are moving between shards. Wait until the cluster is at rest.")
            return keys

    def _commands_for(self, key: str) -> Commands:
        return self._shards.of(key).commands


async def _slots_of(primary: Commands) -> list[str]:
    """Such as `0-5460`, `7000`, and `[93->-SHARD]` for one that is moving."""
    nodes: str = await primary.ask("CLUSTER", "NODES")
    return next(line for line in nodes.splitlines() if "myself" in line).split()[8:]


def _are_all(slots: list[list[str]]) -> bool:
    """Whether they are at rest, and none has gone to a shard that redis-py has not heard of."""
    spans = [span.split("-") for of_one in slots for span in of_one]
    at_rest = all(span[0].isdecimal() for span in spans)
    return at_rest and sum(int(span[-1]) - int(span[0]) + 1 for span in spans) == REDIS_CLUSTER_HASH_SLOTS
