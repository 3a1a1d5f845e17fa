"""Telling a shard of a Redis Cluster from a whole Redis. A shard would store some rooms, and fail on the rest."""

from ..base import Unavailable
from .pipeline import Pipeline
from .scripts import log_key


async def refuse_a_cluster(redis: Pipeline) -> None:
    """A shard refuses keys from two slots, and its error is explained. Unlike INFO, this needs no further rights."""
    await redis.ask("EXISTS", log_key("one"), log_key("another"))


async def is_only_shard(redis: Pipeline) -> bool:
    try:
        return {"cluster_size:1", "cluster_slots_ok:16384"} <= set((await redis.ask("CLUSTER", "INFO")).split())
    except Unavailable:
        return False
