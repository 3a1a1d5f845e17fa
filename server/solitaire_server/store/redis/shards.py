"""The primaries of a Redis Cluster. redis-py finds them, and follows slots that move."""

import asyncio
from contextlib import suppress

from hiredis import ReplyError
from redis.asyncio.client import PubSub
from redis.exceptions import SlotNotCoveredError

from ..base import Unavailable
from .address import FAILURES, Address, hang_up
from .commands import Commands
from .keys import shard_channel
from .pipeline import SPACING, Pipeline
from .subscriber import Subscriber

REFRESH_AT_MOST_EVERY = 0.5
REDIRECTED = object()
"""In place of the reply to an append that has not run, because its slot is moving or has moved."""


class ShardAppends(Pipeline):
    def answer_for(self, error: ReplyError) -> object:
        return REDIRECTED if str(error).startswith(("MOVED ", "ASK ", "TRYAGAIN ")) else super().answer_for(error)


class Shard:
    """Each has batches of its own, so that one that hangs holds up no other."""

    def __init__(self, address: Address, commands: Commands) -> None:
        self.address = address
        self.commands = commands
        self.appends = ShardAppends(address, SPACING)


class Shards:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.client = address.cluster_client()
        self._shards: dict[str, Shard] = {}
        self._refreshing: asyncio.Task[None] | None = None
        self._closed = False

    async def open(self) -> None:
        try:
            await self.client.initialize()
        except FAILURES as error:
            raise Unavailable(self.address.explain(error)) from None

    def of(self, key: str) -> Shard:
        """The one that had the key's slot when redis-py last heard."""
        if self._closed:
            raise Unavailable("The store is closed.")
        try:
            node = self.client.get_node_from_key(key)
        except SlotNotCoveredError as error:
            raise Unavailable(str(error)) from None
        assert node
        if not (shard := self._shards.get(node.name)):
            address = self.address.of_shard(node.host, int(node.port))
            commands = Commands(address, self.client, on_failure=lambda: self.refresh(suspect=address))
            shard = self._shards[node.name] = Shard(address, commands)
        return shard

    def refresh(self, suspect: Address) -> None:
        """Have redis-py ask where the slots are, in the background. It does not see our own timeouts and appends."""

        async def refresh() -> None:
            with suppress(*FAILURES):
                await self.client.nodes_manager.initialize(last_failed_node_name=str(suspect))
            await asyncio.sleep(REFRESH_AT_MOST_EVERY)

        if not self._closed and (self._refreshing is None or self._refreshing.done()):
            self._refreshing = asyncio.create_task(refresh())

    async def close(self) -> None:
        self._closed = True
        if self._refreshing:
            self._refreshing.cancel()
            await asyncio.wait([self._refreshing])
        shards = self._shards.values()
        await asyncio.gather(*(batcher.close() for shard in shards for batcher in (shard.appends, shard.commands)))
        await asyncio.gather(hang_up(self.client.aclose()), *(shard.address.close() for shard in shards))


class ShardSubscriber(Subscriber):
    """Follows one channel from shard to shard. redis-py's own would poll the shards in turn, and so be late."""

    def __init__(self, shards: Shards, tag: str, node: str) -> None:
        super().__init__(shards.address, node)
        self._shards = shards
        self._channel = shard_channel(tag, node)

    async def _subscribe(self) -> PubSub:
        self._address = self._shards.of(self._channel).address
        self._pubsub = self._address.client().pubsub()
        await self._pubsub.ssubscribe(self._channel)
        return self._pubsub

    async def _disconnect(self) -> None:
        if self._listening:
            self._shards.refresh(suspect=self._address)
        await super()._disconnect()
