"""The store that several nodes can share."""

from .reader import RedisInventory
from .store import RedisStore

__all__ = ["RedisInventory", "RedisStore"]
