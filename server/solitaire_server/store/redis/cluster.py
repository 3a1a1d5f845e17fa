"""The store on a Redis Cluster. Each room and each partition lies on one shard."""

import asyncio
from contextlib import suppress
from typing import Any

from ..base import ANY, CannotOpen, Head, Line, SetScore, Unavailable
from .address import Address
from .commands import Commands
from .keys import CLUSTER_FORMAT_KEY, FORMAT_KEY, PART_TAGS, cluster_key, cluster_keys, log_key, shard_channel
from .pipeline import pack
from .scripts import ON_A_CLUSTER
from .shards import REDIRECTED, Shard, Shards, ShardSubscriber
from .store import RedisStore

IN_DOUBT_FOR = 10_000
"""Milliseconds within which an append has landed or never will, unless Redis itself stands still."""
PROBES = [f"ping{number}" for number in range(200)]
"""So many that every shard has one."""


class ClusterStore(RedisStore):
    _scripts = ON_A_CLUSTER
    _format_key = CLUSTER_FORMAT_KEY
    _own_append = None  # An append takes a task here, since its reply may be a redirect and names nodes to notify.

    async def append_and_score(self, room: str, head: Head, line: Line, keep: int, score: SetScore) -> bool:
        """The two lie in different slots. So the job is stored first, put off until the append has been settled."""
        assert score.new is not None
        await self.write(score._replace(new=score.new + IN_DOUBT_FOR, old=ANY))
        if is_added := await self.append(room, head, line, keep):
            with suppress(Unavailable):
                await self.write(score._replace(old=ANY))
        return is_added

    async def signal(self, node: str, text: str) -> None:
        await self._ask("SPUBLISH", shard_channel(self._tag_on(self._shards.of(text)), node), f"signal {text}")

    async def ping(self) -> None:
        """Of every shard. A node that had lost one would look to its rooms as if their players had left."""
        await asyncio.gather(*map(self._probe, self._a_room_on_each_shard().values()))

    def _make_clients(self) -> None:
        self._shards = Shards(self._address)
        self._subscribers = [ShardSubscriber(self._shards, tag, self.node) for tag in PART_TAGS]
        self._unsent: dict[tuple[Shard, str], list[str]] = {}
        """Notifications, by the shard that will carry them and the node that they are for."""

    async def _close_clients(self) -> None:
        self._publish()
        await self._shards.close()

    async def _check_servers(self) -> None:
        await self._shards.open()
        await refuse_plain_keys(self._shards)

    def _primaries(self) -> list[Address]:
        return [shard.address for shard in self._a_room_on_each_shard()]

    def _commands_for(self, key: str) -> Commands:
        return self._shards.of(key).commands

    def _parts(self, key: str) -> list[str]:
        return cluster_keys(key)

    def _holder(self, key: str, member: str) -> str:
        return cluster_key(key, member)

    async def _send_append(self, room: str, command: tuple[str, ...]) -> Any:
        shard = self._shards.of(room)
        try:
            reply = await shard.appends.submit(pack(command))
        except Unavailable:
            self._shards.refresh(suspect=shard.address)
            raise
        return self._notify_for(room, await shard.commands.ask(*command) if reply is REDIRECTED else reply)

    async def _run(self, script: str, room: str, *arguments: str | bytes | int) -> Any:
        return self._notify_for(room, await super()._run(script, room, *arguments))

    def _notify_for(self, room: str, answer: list[Any]) -> Any:
        """Tell the nodes that a script has named, and give its reply. One message carries a whole batch's news."""
        reply, change, *nodes = answer
        with suppress(Unavailable):
            for node in nodes:
                if not self._unsent:
                    asyncio.get_running_loop().call_soon(self._publish)
                self._unsent.setdefault((self._shards.of(room), node), []).append(f"{change} {room}")
        return reply

    def _publish(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for (shard, node), lines in unsent.items():
            with suppress(Unavailable):
                channel = shard_channel(self._tag_on(shard), node)
                sending = self._commands_for(channel).ask("SPUBLISH", channel, "\n".join(lines))
                sending.add_done_callback(asyncio.Future.exception)  # A notification may be lost, and nobody waits.

    def _tag_on(self, shard: Shard) -> str:
        return next((tag for tag in PART_TAGS if self._shards.of(tag) is shard), PART_TAGS[0])

    def _a_room_on_each_shard(self) -> dict[Shard, str]:
        return {self._shards.of(log_key(room)): room for room in PROBES}


async def refuse_plain_keys(shards: Shards) -> None:
    """The first release could store games on a cluster of one shard, under names that have no hash tags."""
    if await shards.of(FORMAT_KEY).commands.ask("EXISTS", FORMAT_KEY):
        raise CannotOpen(
            "It has games that were stored through redis://. Export that way, and import to a new cluster."
        )
