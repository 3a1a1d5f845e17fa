"""Where rooms and records are kept: one interface, on SQLite or on Redis."""

from contextlib import AbstractAsyncContextManager
from pathlib import Path

from .base import (
    ANY,
    NO_LOG,
    CannotOpen,
    Change,
    ChangeListener,
    Head,
    Heartbeat,
    Line,
    Scored,
    SetRecord,
    SetScore,
    Store,
    Unavailable,
    Write,
    head_of,
)
from .reader import StoreReader
from .sqlite import SqliteReader, SqliteStore

__all__ = [
    "ANY",
    "NO_LOG",
    "CannotOpen",
    "Change",
    "ChangeListener",
    "Head",
    "Heartbeat",
    "Line",
    "Scored",
    "SetRecord",
    "SetScore",
    "Store",
    "Unavailable",
    "Write",
    "head_of",
    "open_reader",
    "open_store",
    "sqlite_file",
]


async def open_store(url: str, *, ignore_running: bool = False, beside_servers: bool = False) -> Store:
    """Open the store at a URL, or raise `CannotOpen`.

    Its format is raised to today's, which needs `ignore_running` while nodes of format 1 may be using it.
    `beside_servers` is for a command that changes a few records while servers run. It neither makes a store nor
    raises its format, and leaves a SQLite file to its server.
    """
    if beside_servers:
        async with open_reader(url) as reader:
            if reader.format == 1:
                raise CannotOpen("The store is of an older release. Run `double-solitaire migrate` first.")
    if file := sqlite_file(url):
        return await SqliteStore.open(file, claim=not beside_servers)
    # Imported late: redis-py is slow to load, and most servers never need it.
    from .redis import ClusterStore, RedisStore

    return await (ClusterStore if _is_cluster(url) else RedisStore).open(url.strip(), ignore_running=ignore_running)


def open_reader(url: str) -> AbstractAsyncContextManager[StoreReader]:
    """Look into the store at a URL without changing it, even while servers use it."""
    if file := sqlite_file(url):
        return SqliteReader.open(file)
    from .redis import ClusterReader, RedisReader

    return (ClusterReader if _is_cluster(url) else RedisReader).open(url.strip())


def _is_cluster(url: str) -> bool:
    return url.partition("://")[0].lower().endswith("+cluster")


def sqlite_file(url: str) -> Path | None:
    """None for a Redis."""
    scheme, _, rest = url.strip().partition("://")
    match scheme.lower():
        case "sqlite" if rest.startswith("/") and rest.strip("/"):
            return Path(rest[1:])
        case "redis" | "rediss" | "redis+sentinel" | "rediss+sentinel" | "redis+cluster" | "rediss+cluster" if rest:
            return None
    # The URL is not repeated: in one that cannot be parsed, any part may be a password.
    raise CannotOpen(
        "The store's URL must look like sqlite:///relative.db, sqlite:////absolute.db, redis://host:6379/0 "
        "or redis+cluster://host1:6379,host2:6379."
    )
