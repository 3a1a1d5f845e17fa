"""Where rooms and records are kept: one interface, on SQLite or on Redis."""

from pathlib import Path

from .base import NO_LOG, CannotOpen, Doorbell, Head, Line, News, Roll, Store, Unavailable
from .sqlite import SqliteStore

__all__ = [
    "NO_LOG",
    "CannotOpen",
    "Doorbell",
    "Head",
    "Line",
    "News",
    "Roll",
    "Store",
    "Unavailable",
    "open_store",
]


async def open_store(url: str) -> Store:
    """Open the store at a URL, or raise `CannotOpen`."""
    scheme, _, rest = url.strip().partition("://")
    match scheme.lower():
        case "sqlite" if rest.startswith("/") and rest.strip("/"):
            return await SqliteStore.open(Path(rest[1:]))
        case "redis" | "rediss" if rest:
            # Imported late: redis-py is slow to load, and most servers never need it.
            from .redis import RedisStore

            return await RedisStore.open(url.strip())
    # The URL is not repeated: in one that cannot be parsed, any part may be a password.
    raise CannotOpen(
        "The store's URL must look like sqlite:///relative.db, sqlite:////absolute.db or redis://host:6379/0."
    )
