"""The store that needs no set-up: one SQLite file, serving one node."""

from .store import SqliteStore

__all__ = ["SqliteStore"]
