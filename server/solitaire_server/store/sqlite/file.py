"""The SQLite file: its tables, its format's version, and the claim that keeps it to one server."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from ..base import CannotOpen

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"DSol")
LOCK_TIMEOUT = 4.0
"""Seconds that a write waits for another program's. It is less than a batch may take, so the error names the lock."""
_DECODE = partial(str, encoding="utf-8", errors="replace")
"""Otherwise one damaged byte would fail every query of its transaction."""

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    room TEXT PRIMARY KEY,
    length INTEGER NOT NULL,
    tag TEXT NOT NULL,
    expires REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires);
CREATE TABLE IF NOT EXISTS lines (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    position INTEGER NOT NULL,
    tag TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, position)
) WITHOUT ROWID;
-- The start of a log, which goes on in `lines`. With a rowid, a row of this size wastes less of its pages.
CREATE TABLE IF NOT EXISTS packed_logs (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    packed BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS records (
    shelf TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (shelf, key)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS scores (
    name TEXT NOT NULL,
    member TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (name, member)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS scores_in_order ON scores (name, score, member);
CREATE TABLE IF NOT EXISTS score_counts (
    name TEXT NOT NULL,
    shift INTEGER NOT NULL,
    prefix INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (name, shift, prefix)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@contextmanager
def connect(path: Path, *, claim: bool = True) -> Iterator[sqlite3.Connection]:
    """Claim the file and make it ready, or raise `CannotOpen`."""
    with ExitStack() as stack:
        with _explaining(path):
            file = path.expanduser().resolve()
            file.parent.mkdir(parents=True, exist_ok=True)
            # SQLite says only "unable to open database file"; the system says why.
            if not file.is_file():
                file.open("ab").close()
            db = stack.enter_context(closing(sqlite3.connect(file, timeout=LOCK_TIMEOUT, isolation_level=None)))
            db.text_factory = _DECODE
            _check_format(db)
            if claim:
                stack.enter_context(closing(claim_file(file)))
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
            db.execute("PRAGMA foreign_keys = ON")
            db.executescript(SCHEMA)
        yield db


@contextmanager
def look_into(path: Path) -> Iterator[sqlite3.Connection]:
    """Read the file as it stands now, whatever its server writes meanwhile."""
    with ExitStack() as stack:
        with _explaining(path):
            uri = path.expanduser().resolve(strict=True).as_uri()
            db = stack.enter_context(closing(sqlite3.connect(f"{uri}?mode=ro", uri=True, isolation_level=None)))
            db.text_factory = _DECODE
            db.execute("BEGIN")
            _check_format(db)
        yield db


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, ValueError, sqlite3.Error, CannotOpen) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotOpen(f"Cannot use the SQLite file {path}: {cause}.") from error


def _check_format(db: sqlite3.Connection) -> None:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise CannotOpen("it belongs to another program")
    if version > FORMAT:
        raise CannotOpen(f"it has the newer format {version}, and this server reads {FORMAT}; upgrade it")


def claim_file(file: Path) -> sqlite3.Connection:
    """Lock a file beside the database, which itself stays readable for backups.

    SQLite's locks work on every system, and end with their process however it dies.
    """
    lock = sqlite3.connect(f"{file}-lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CannotOpen("another server is using it; several servers need Redis") from error
        raise
    return lock
