"""The store that several nodes can share."""

from .reader import RedisReader
from .store import RedisStore

__all__ = ["RedisReader", "RedisStore"]
