"""Whole logs, as SQL. A log is a packed value, rows, or the one and then the other."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from ..base import Line
from ..packed import unpack


class StoredLog(NamedTuple):
    packed: bytes | None
    rows: list[Line]
    start: int = 0

    async def lines(self) -> list[Line]:
        return self.rows if self.packed is None else (await unpack(self.packed))[self.start :] + self.rows


def read(db: sqlite3.Connection, room: str, start: int = 0) -> StoredLog:
    sql = "SELECT position, tag, text FROM lines WHERE room = ? AND position >= ? ORDER BY position"
    rows = db.execute(sql, (room, start)).fetchall()
    are_all = rows and rows[0][0] == start
    return StoredLog(None if are_all else _packed(db, room), [Line(tag, text) for _, tag, text in rows], start)


def is_packed(db: sqlite3.Connection, room: str) -> bool:
    return _packed(db, room) is not None


def replace(
    db: sqlite3.Connection, room: str, lines: Sequence[Line], packed: bytes | None, expires: float | None
) -> None:
    """With no lines it is removed. With no `expires`, that stays as it was."""
    if expires is None:
        (expires,) = db.execute("SELECT expires FROM rooms WHERE room = ?", (room,)).fetchone()
    db.execute("DELETE FROM rooms WHERE room = ?", (room,))
    if lines:
        db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?)", (room, len(lines), lines[-1].tag, expires))
    if packed:
        db.execute("INSERT INTO packed_logs VALUES (?, ?)", (room, packed))
    else:
        db.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", [(room, at, *line) for at, line in enumerate(lines)])


def _packed(db: sqlite3.Connection, room: str) -> bytes | None:
    row = db.execute("SELECT CAST(packed AS BLOB) FROM packed_logs WHERE room = ?", (room,)).fetchone()
    return row[0] if row else None
