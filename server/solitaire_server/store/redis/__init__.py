"""The store that several nodes can share."""

from .store import RedisStore

__all__ = ["RedisStore"]
