"""The store that needs no set-up: one SQLite file, serving one node."""

from .reader import SqliteInventory
from .store import SqliteStore

__all__ = ["SqliteInventory", "SqliteStore"]
