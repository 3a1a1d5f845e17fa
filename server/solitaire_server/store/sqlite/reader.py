"""A SQLite file as it stood at one instant."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import ceil
from pathlib import Path
from typing import Self

from ..base import Scored, Unavailable
from ..reader import Log, StoreReader
from . import logs
from .file import look_into


class SqliteReader(StoreReader):
    """Its queries block the event loop, so it is for a command of its own and not for a server."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._now = time.time()
        self.format = max(1, *db.execute("PRAGMA user_version").fetchone())

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        with look_into(path) as db:
            try:
                yield cls(db)
            except sqlite3.Error as error:
                raise Unavailable(f"SQLite failed: {error}.") from error

    async def rooms(self) -> list[str]:
        return [room for (room,) in self._db.execute("SELECT room FROM rooms WHERE expires > ?", (self._now,))]

    async def log(self, room: str) -> Log | None:
        found = self._db.execute("SELECT expires FROM rooms WHERE room = ? AND expires > ?", (room, self._now))
        if (row := found.fetchone()) is None:
            return None
        return Log(await logs.read(self._db, room).lines(), ceil(row[0] - self._now))

    async def collections(self) -> list[str]:
        return [collection for (collection,) in self._db.execute("SELECT DISTINCT shelf FROM records")]

    async def records(self, collection: str) -> AsyncIterator[tuple[str, str]]:
        for key, value in self._db.execute("SELECT key, value FROM records WHERE shelf = ?", (collection,)):
            yield key, value

    async def ranked_sets(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT DISTINCT name FROM scores")] if self.format > 1 else []

    async def scores(self, ranked_set: str) -> AsyncIterator[Scored]:
        for row in self._db.execute("SELECT member, score FROM scores WHERE name = ?", (ranked_set,)):
            yield Scored(*row)
