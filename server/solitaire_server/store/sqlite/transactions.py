"""Queries that are ready together share one transaction, on a thread of their own."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor

from ..base import Unavailable
from ..batch import Batcher

TIMEOUT = 5.0

Query = Callable[[], object]


class Transactions(Batcher[Query]):
    def __init__(self, db: sqlite3.Connection, thread: Executor) -> None:
        super().__init__(TIMEOUT)
        self._db = db
        self._thread = thread
        self._batch: asyncio.Future[list[object]] | None = None
        self._next_writes = False

    def submit_write(self, query: Query) -> asyncio.Future[object]:
        self._next_writes = True
        return self.submit(query)

    def send_batch(self, calls: list[Query]) -> None:
        writes, self._next_writes = self._next_writes, False
        self._batch = self._loop.run_in_executor(self._thread, self._transact, calls, writes)
        self._batch.add_done_callback(self._end)

    def abort_batch(self) -> None:
        if self._batch:
            self._batch.cancel()
            self._batch = None

    def _end(self, batch: asyncio.Future[list[object]]) -> None:
        if batch is not self._batch:
            return
        try:
            answers = batch.result()
        except sqlite3.Error as error:
            self.fail(Unavailable(f"SQLite failed: {error}."))
        except Exception as error:
            self.fail(error)
        else:
            self.complete(answers)

    # The rest runs on the thread.

    def _transact(self, queries: list[Query], writes: bool) -> list[object]:
        with self._db:
            # SQLite waits for the write lock only in a transaction that has not read yet.
            self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            return [self._attempt(query) for query in queries]

    def _attempt(self, query: Query) -> object:
        """A value that cannot be stored fails its own query, and not the others in the transaction."""
        self._db.execute("SAVEPOINT attempt")
        try:
            answer = query()
        except (UnicodeError, OverflowError) as error:
            self._db.execute("ROLLBACK TO attempt")
            answer = error
        self._db.execute("RELEASE attempt")
        return answer
