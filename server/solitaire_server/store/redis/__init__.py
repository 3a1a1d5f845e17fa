"""The store that several nodes can share: one Redis, or a cluster."""

from .cluster import ClusterStore
from .cluster_reader import ClusterReader
from .reader import RedisReader
from .store import RedisStore

__all__ = ["ClusterReader", "ClusterStore", "RedisReader", "RedisStore"]
