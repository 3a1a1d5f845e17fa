"""The store's calls, as SQL."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from .. import packed
from ..base import (
    ANY,
    NO_LOG,
    ChangeListener,
    Head,
    Heartbeat,
    Line,
    Scored,
    SetRecord,
    SetScore,
    Store,
    Write,
    check_writes,
    head_of,
)
from . import logs, ranked_sets
from .file import connect
from .transactions import Transactions

SWEEP_EVERY = 60.0
SWEEP_LIMIT = 100
"""Rooms deleted in one transaction, so that a backlog holds up no move for long."""
SCAN_LIMIT = 500

T = TypeVar("T")


class SqliteStore(Store):
    """Queries run on one thread of their own. With no other node, nobody is notified and no presence is kept."""

    _db: sqlite3.Connection
    _transactions: Transactions

    def __init__(self, clock: Callable[[], float]) -> None:
        self.node = secrets.token_hex(8)
        self._clock = clock
        self._next_sweep = 0.0
        self._file = ExitStack()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._closed = False

    @classmethod
    async def open(cls, path: Path, clock: Callable[[], float] = time.time, *, claim: bool = True) -> Self:
        """`clock` gives the seconds by which rooms expire. With `claim`, no other server can open the file."""
        store = cls(clock)
        try:
            store._db = await store._off_loop(lambda: store._file.enter_context(connect(path, claim=claim)))
        except BaseException:
            store._thread.shutdown(wait=False)
            raise
        store._transactions = Transactions(store._db, store._thread)
        return store

    async def append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        return await self._write(lambda: self._append(room, head, line, keep))

    _own_append: object = staticmethod(append)

    def _submit_append(self, room: str, head: Head, line: Line, keep: int) -> asyncio.Future[Any]:
        return self._transactions.submit_write(lambda: self._append(room, head, line, keep))

    async def append_and_score(self, room: str, head: Head, line: Line, keep: int, score: SetScore) -> bool:
        def query() -> bool:
            if appended := self._append(room, head, line, keep):
                self._set(score)
            return appended

        return await self._write(query)

    async def rewrite(self, room: str, head: Head, lines: Sequence[Line]) -> bool:
        was_packed = await self._ask(lambda: logs.is_packed(self._db, room))
        return head != NO_LOG and await self._replace(room, head, lines, pack=was_packed)

    async def restore(self, room: str, head: Head, lines: Sequence[Line], keep: int, *, pack: bool = False) -> bool:
        return await self._replace(room, head, lines, keep, pack=pack)

    async def pack(self, room: str) -> None:
        stored = await self._ask(lambda: self._read(room))
        if stored.rows and (lines := await stored.lines()):
            await self._replace(room, head_of(lines), lines, pack=True)

    async def read(self, room: str, start: int = 0) -> list[Line]:
        return await (await self._ask(lambda: self._read(room, start))).lines()

    async def check_in(self, room: str, presence: str, now: int, until: int) -> Heartbeat:
        head = await self._ask(lambda: self._head(room))
        return Heartbeat(head, {self.node: presence} if until > now else {})

    async def check_out(self, room: str) -> None:
        pass

    def listen(self, listener: ChangeListener) -> None:
        pass

    async def get(self, collection: str, key: str) -> str | None:
        return await self._ask(lambda: self._record(collection, key))

    async def swap(self, collection: str, key: str, old: str | None, new: str | None) -> bool:
        return await self.write(SetRecord(collection, key, new, old))

    async def write(self, *writes: Write) -> bool:
        def query() -> bool:
            if not all(map(self._finds_old, writes)):
                return False
            for write in writes:
                self._set(write)
            return True

        check_writes(writes)
        return await self._write(query)

    async def records(self, collection: str) -> dict[str, str]:
        sql = "SELECT key, value FROM records WHERE shelf = ?"
        return await self._ask(lambda: dict(self._db.execute(sql, (collection,))))

    async def scan(self, collection: str, cursor: str | None = None) -> tuple[dict[str, str], str | None]:
        sql = "SELECT key, value FROM records WHERE shelf = ? AND key >= ? ORDER BY key LIMIT ?"
        rows = await self._ask(lambda: self._db.execute(sql, (collection, cursor or "", SCAN_LIMIT + 1)).fetchall())
        return dict(rows[:SCAN_LIMIT]), rows[-1][0] if len(rows) > SCAN_LIMIT else None

    async def clear(self, collection: str) -> None:
        await self._write(lambda: self._db.execute("DELETE FROM records WHERE shelf = ?", (collection,)).rowcount)

    async def score(self, ranked_set: str, member: str) -> int | None:
        return await self._ask(lambda: ranked_sets.score(self._db, ranked_set, member))

    async def page(self, ranked_set: str, start: int, count: int) -> list[Scored]:
        return await self._ask(lambda: ranked_sets.page(self._db, ranked_set, start, count))

    async def between(self, ranked_set: str, low: int, high: int, count: int) -> list[Scored]:
        return await self._ask(lambda: ranked_sets.between(self._db, ranked_set, low, high, count))

    async def count(self, ranked_set: str, below: int | None = None) -> int:
        return await self._ask(lambda: ranked_sets.count(self._db, ranked_set, below))

    async def ping(self) -> None:
        # A line that expires at once. It is longer than any entry, so it fits on no disk that is too full for one.
        await self.append("", NO_LOG, Line("ping", " " * 32_768), keep=0)

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await self._transactions.close()
        await self._off_loop(self._file.close)
        self._thread.shutdown()

    async def _replace(
        self, room: str, head: Head, lines: Sequence[Line], keep: int | None = None, *, pack: bool
    ) -> bool:
        value = await packed.pack(lines) if pack and lines else None

        def query() -> bool:
            if self._head(room) != head:
                return False
            logs.replace(self._db, room, lines, value, expires=None if keep is None else self._clock() + keep)
            return True

        return await self._write(query)

    async def _ask(self, query: Callable[[], T]) -> T:
        return cast(T, await self._transactions.submit(query))

    async def _write(self, query: Callable[[], T]) -> T:
        return cast(T, await self._transactions.submit_write(query))

    async def _off_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    # The rest runs on the store's thread.

    def _append(self, room: str, head: Head, line: Line, keep: int) -> bool:
        if self._head(room) != head:
            return False
        if head == NO_LOG:
            # An expired room may still hold the code.
            self._db.execute("DELETE FROM rooms WHERE room = ?", (room,))
        self._db.execute(
            "INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT (room) DO UPDATE"
            " SET length = excluded.length, tag = excluded.tag, expires = excluded.expires",
            (room, head.length + 1, line.tag, self._clock() + keep),
        )
        self._db.execute("INSERT INTO lines VALUES (?, ?, ?, ?)", (room, head.length, *line))
        self._sweep()
        return True

    def _read(self, room: str, start: int = 0) -> logs.StoredLog:
        return logs.StoredLog(None, []) if self._head(room) == NO_LOG else logs.read(self._db, room, start)

    def _finds_old(self, write: Write) -> bool:
        if write.old is ANY:
            return True
        if isinstance(write, SetScore):
            return ranked_sets.score(self._db, write.ranked_set, write.member) == write.old
        return self._record(write.collection, write.key) == write.old

    def _set(self, write: Write) -> None:
        if isinstance(write, SetScore):
            ranked_sets.set_score(self._db, write.ranked_set, write.member, write.new)
        elif write.new is None:
            self._db.execute("DELETE FROM records WHERE shelf = ? AND key = ?", (write.collection, write.key))
        else:
            self._db.execute("REPLACE INTO records VALUES (?, ?, ?)", (write.collection, write.key, write.new))

    def _head(self, room: str) -> Head:
        sql = "SELECT length, tag FROM rooms WHERE room = ? AND expires > ?"
        row = self._db.execute(sql, (room, self._clock())).fetchone()
        return Head(*row) if row else NO_LOG

    def _record(self, collection: str, key: str) -> str | None:
        sql = "SELECT value FROM records WHERE shelf = ? AND key = ?"
        row = self._db.execute(sql, (collection, key)).fetchone()
        return row[0] if row else None

    def _sweep(self) -> None:
        now = self._clock()
        if now < self._next_sweep:
            return
        sql = "DELETE FROM rooms WHERE room IN (SELECT room FROM rooms WHERE expires <= ? LIMIT ?)"
        if self._db.execute(sql, (now, SWEEP_LIMIT)).rowcount < SWEEP_LIMIT:
            self._next_sweep = now + SWEEP_EVERY
