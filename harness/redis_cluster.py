"""A real Redis Cluster on loopback, whose shards have equal shares of the slots."""

import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from typing import Self

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from harness.redis_server import RedisServer


class Shard(RedisServer):
    def arguments(self) -> list[str]:
        cluster = f"--cluster-enabled yes --cluster-port {self.port + 1} --repl-diskless-sync-delay 0"
        return [*super().arguments(), *cluster.split()]

    @property
    def id(self) -> str:
        return str(self.command("CLUSTER", "MYID"))

    @property
    def is_up(self) -> bool:
        return "cluster_state:ok" in self.command("CLUSTER", "INFO")


class RedisCluster:
    def __init__(self, directory: Path, *extra_args: str, shards: int = 3, kind: type[Shard] = Shard) -> None:
        self._new: Callable[[str], Shard] = lambda name: kind(directory / name, *extra_args)
        self._stack = ExitStack()
        self.shards = [self._new(f"shard-{number}") for number in range(shards)]
        self.url = "redis+cluster://" + ",".join(f"127.0.0.1:{shard.port}" for shard in self.shards)

    def __enter__(self) -> Self:
        with self._stack:
            count = len(self.shards)
            bounds = pairwise(REDIS_CLUSTER_HASH_SLOTS * number // count for number in range(count + 1))
            for epoch, (shard, (first, end)) in enumerate(zip(self.shards, bounds, strict=True), 1):
                self._stack.enter_context(shard)
                shard.command("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
                shard.command("CLUSTER", "SET-CONFIG-EPOCH", epoch)
                self._introduce(shard, self.shards[: epoch - 1])
            _wait_until(lambda: all(shard.is_up for shard in self.shards))
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def owner(self, key: str) -> Shard:
        slot = key_slot(key.encode())
        ranges = self.shards[0].command("CLUSTER", "SLOTS")
        port = next(primary[1] for first, last, primary, *_ in ranges if first <= slot <= last)
        return next(shard for shard in self.shards if shard.port == port)

    def add_shard(self) -> None:
        """With no slots."""
        self.shards.append(self._add(f"shard-{len(self.shards)}"))

    def add_replica(self, primary: Shard) -> Shard:
        replica = self._add(f"replica-of-{primary.port}")
        replica.command("CLUSTER", "REPLICATE", primary.id)
        _wait_until(lambda: replica.command("ROLE")[3] == "connected")
        _wait_until(lambda: all(shard.command("CLUSTER", "REPLICAS", primary.id) for shard in self.shards))
        return replica

    def move_slot(self, key: str, between_steps: Callable[[], object] = lambda: None) -> None:
        """To the next shard, by the steps of `redis-cli --cluster reshard`, and one key at a time."""
        slot, source = key_slot(key.encode()), self.owner(key)
        target = self.shards[(self.shards.index(source) + 1) % len(self.shards)]
        target.command("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.command("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        between_steps()
        while keys := source.command("CLUSTER", "GETKEYSINSLOT", slot, 1):
            source.command("MIGRATE", "127.0.0.1", target.port, keys[0], 0, 5000)
            between_steps()
        for shard in dict.fromkeys([target, source, *self.shards]):
            shard.command("CLUSTER", "SETSLOT", slot, "NODE", target.id)

    def _add(self, name: str) -> Shard:
        new = self._stack.enter_context(self._new(name))
        self._introduce(new, self.shards)
        _wait_until(lambda: new.is_up and all(new.id in shard.command("CLUSTER", "NODES") for shard in self.shards))
        return new

    def _introduce(self, new: Shard, others: Iterable[Shard]) -> None:
        for other in others:
            other.command("CLUSTER", "MEET", "127.0.0.1", new.port, new.port + 1)


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise RuntimeError("The cluster did not form.")
        time.sleep(0.05)
