"""Putting a new SQLite file in the place of the old one, which may be damaged, and is kept."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from solitaire_server.cli.running import fail
from solitaire_server.store import CannotOpen, sqlite_file
from solitaire_server.store.backup import sync_names
from solitaire_server.store.sqlite.file import claim_file


@contextmanager
def replacing(url: str) -> Iterator[str]:
    """Gives the URL of an empty store. It takes the place of the one at `url` if all goes well, and only then."""
    try:
        if (named := sqlite_file(url)) is None:
            fail("--replace: only a SQLite file can be replaced. To go back on Redis, import into an empty database.")
        file = named.expanduser().resolve()
        if file.is_dir():
            fail(f"--replace: {file} is a folder, and not a SQLite file.")
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(_claimed(file)), TemporaryDirectory(dir=file.parent, prefix=".importing-") as drafts:
            yield f"sqlite:///{Path(drafts, file.name)}"
            if _parts(file):
                aside = mkdtemp(dir=file.parent, prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d}-")
                _move(file, Path(aside))
                print(f"The store that it replaces is in {aside}. Delete that once all is well.")
            _move(Path(drafts, file.name), file.parent)
    except CannotOpen as error:
        fail(error)
    except (OSError, sqlite3.Error) as error:
        fail(f"Cannot replace {named}: {getattr(error, 'strerror', None) or error}.")


def _claimed(file: Path) -> sqlite3.Connection:
    try:
        return claim_file(file)
    except CannotOpen:
        fail(f"--replace: a server is using {file}. Stop it first.")


def _parts(file: Path) -> list[Path]:
    """A write-ahead log holds the last moves of a server that was killed, and would damage any other file."""
    return [part for ending in ("-wal", "-shm", "") if (part := Path(f"{file}{ending}")).exists()]


def _move(file: Path, folder: Path) -> None:
    for part in _parts(file):
        part.rename(folder / part.name)
    sync_names(folder)
