"""The store that needs no set-up: one SQLite file, serving one node."""

from .reader import SqliteReader
from .store import SqliteStore

__all__ = ["SqliteReader", "SqliteStore"]
