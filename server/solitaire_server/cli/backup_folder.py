"""A folder of dated backups. Only files that have exactly the names given here are ever removed from it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from solitaire_server.store.backup import DRAFT, BadBackup, explaining

NAME = "solitaire-%Y-%m-%dT%H%M%SZ.backup.gz"
ABANDONED_AFTER = 3_600_000
"""A draft that nobody has written to for this long was left by an export that was killed."""


class BackupFolder:
    def __init__(self, path: Path, keep: int | None) -> None:
        self._path = path
        self._keep = keep

    def backups(self, until: int) -> dict[int, Path]:
        """By their instants. One from the future was dated by a wrong clock, and must not stand in for the rest."""
        with explaining("read", self._path):
            files = [file for file in self._path.iterdir() if file.is_file()] if self._path.is_dir() else []
        return {made: file for file in files if (made := _instant(file.name)) is not None and made <= until}

    @contextmanager
    def adding(self, now: int) -> Iterator[Path]:
        """Gives the file to write. The oldest ones go only if that succeeds."""
        with explaining("write", self._path):
            if self._path.exists() and not self._path.is_dir():
                raise BadBackup(f"{self._path} is not a folder, which --keep and --every-hours need.")
            self._path.mkdir(mode=0o700, exist_ok=True)
            self._remove_abandoned_drafts(now)
        yield self._path / _name(now)
        for _, file in sorted(self.backups(until=now).items())[: -self._keep] if self._keep else ():
            with explaining("remove", file):
                file.unlink(missing_ok=True)

    def _remove_abandoned_drafts(self, now: int) -> None:
        for draft in self._path.glob(f".*{DRAFT}"):
            is_ours = _instant(draft.name[1:].rsplit(".", 2)[0]) is not None
            with suppress(FileNotFoundError):  # Another export has just finished it.
                if is_ours and draft.stat().st_mtime * 1000 < now - ABANDONED_AFTER:
                    draft.unlink()


def _name(instant: int) -> str:
    return datetime.fromtimestamp(instant // 1000, UTC).strftime(NAME)


def _instant(name: str) -> int | None:
    try:
        made = datetime.strptime(name, NAME).replace(tzinfo=UTC)
    except ValueError:
        return None
    # strptime also takes another case, and numbers without their zeros.
    return int(made.timestamp()) * 1000 if made.strftime(NAME) == name else None
