"""Ranked sets, as SQL. All of this runs on the store's thread.

An index gives a range, but SQLite can count only by stepping through it. So `score_counts` is a radix tree: how many
members have a score that begins with each prefix of whole bytes. A rank is a sum of at most 255 rows on each level.
"""

import sqlite3

from ..base import Scored

SHIFTS = range(0, 56, 8)
_BEYOND = 2**55

_SUM = "SELECT total(count) FROM score_counts WHERE name = ? AND shift = ? AND prefix >= ? AND prefix < ?"
_ADD = """
INSERT INTO score_counts VALUES (?, ?, ?, ?)
ON CONFLICT (name, shift, prefix) DO UPDATE SET count = count + excluded.count
"""
_PRUNE = "DELETE FROM score_counts WHERE name = ? AND shift = ? AND prefix = ? AND count = 0"


def score(db: sqlite3.Connection, name: str, member: str) -> int | None:
    row = db.execute("SELECT score FROM scores WHERE name = ? AND member = ?", (name, member)).fetchone()
    return row[0] if row else None


def set_score(db: sqlite3.Connection, name: str, member: str, new: int | None) -> None:
    old = score(db, name, member)
    if new is None:
        db.execute("DELETE FROM scores WHERE name = ? AND member = ?", (name, member))
    else:
        db.execute("REPLACE INTO scores VALUES (?, ?, ?)", (name, member, new))
    before, after = _prefixes(name, old), _prefixes(name, new)
    db.executemany(_ADD, [(*row, 1) for row in after - before] + [(*row, -1) for row in before - after])
    db.executemany(_PRUNE, before - after)


def page(db: sqlite3.Connection, name: str, start: int, count: int) -> list[Scored]:
    sql = "SELECT member, score FROM scores WHERE name = ? ORDER BY score, member LIMIT ? OFFSET ?"
    return [Scored(*row) for row in db.execute(sql, (name, count, start))]


def between(db: sqlite3.Connection, name: str, low: int, high: int, count: int) -> list[Scored]:
    sql = "SELECT member, score FROM scores WHERE name = ? AND score BETWEEN ? AND ? ORDER BY score, member LIMIT ?"
    return [Scored(*row) for row in db.execute(sql, (name, low, high, count))]


def count(db: sqlite3.Connection, name: str, below: int | None) -> int:
    limit = _BEYOND if below is None else below
    *lower, top = SHIFTS
    spans = [(top, -_BEYOND, limit >> top)]
    spans += [(shift, limit >> shift & ~0xFF, limit >> shift) for shift in lower if limit >> shift & 0xFF]
    return sum(int(db.execute(_SUM, (name, *span)).fetchone()[0]) for span in spans)


def _prefixes(name: str, score: int | None) -> set[tuple[str, int, int]]:
    return set() if score is None else {(name, shift, score >> shift) for shift in SHIFTS}
