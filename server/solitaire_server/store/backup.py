"""The backup file: JSON lines. A header, then logs, scores and records, then a checksum that shows it is whole."""

import gzip
import os
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from .base import Line

FORMAT = 2
"""Format 1 has no ranked sets."""
LONGEST_LINE = 256 * 1024**2
"""A room is one line, and the longest log that a room allows is well under this."""
LONGEST_HEADER = 4096
MOST_BLANK_LINES = 1000
DRAFT = ".partial"
"""How a file's name ends while it is being written."""
LAST_BACKUP = ("backups", "last")
"""The collection and key of the record that says when the store was last exported into a folder."""


class BadBackup(Exception):
    """The message is one line that names the file and the cause."""


class Header(BaseModel):
    backup: Literal["double-solitaire"]
    format: Annotated[int, Field(ge=1)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SavedLog(Part):
    room: str
    life: Annotated[int, Field(gt=0)]
    """The seconds that it had left."""
    lines: list[Line]


class SavedRecord(Part):
    shelf: str
    """The collection, under its stored name."""
    key: str
    value: str


class SavedScore(Part):
    ranked_set: str
    member: str
    score: Annotated[int, Field(ge=-(2**53), le=2**53)]


class Trailer(Part):
    sha256: str
    """Of the items as we write them, so that other line endings or spacing do no harm."""


Item = SavedLog | SavedRecord | SavedScore
_PART: TypeAdapter[Item | Trailer] = TypeAdapter(Item | Trailer)


@contextmanager
def writing(path: Path, format: int = FORMAT) -> Iterator[Callable[[Item], None]]:
    """Gives a function that adds an item. The file gets its name only once it is whole, and on disk.

    It is compressed if that name ends in `.gz`.
    """
    digest = sha256()
    with explaining("write", path):
        _check_replaceable(path)
        target = path.resolve()
        # Only its owner may read it: it holds the face-down cards.
        descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.", suffix=DRAFT)
        try:
            with os.fdopen(descriptor, "wb") as file:
                is_compressed = path.suffix.lower() == ".gz"
                with (
                    gzip.GzipFile("", "wb", compresslevel=6, fileobj=file)
                    if is_compressed
                    else nullcontext(file) as out
                ):

                    def add(item: Item) -> None:
                        digest.update(line := _encode(item))
                        out.write(line)

                    out.write(_encode(Header(backup="double-solitaire", format=format)))
                    yield add
                    out.write(_encode(Trailer(sha256=digest.hexdigest())))
                file.flush()
                _sync(descriptor)
            Path(draft).replace(target)
            sync_names(target.parent)
        finally:
            Path(draft).unlink(missing_ok=True)


def read(path: Path) -> Iterator[Item]:
    """The items can be trusted only if the iteration ends without `BadBackup`."""
    digest = sha256()
    with explaining("read", path):
        lines = _lines(path)
        if (header := _header(lines)) is None:
            raise BadBackup(f"{path} is not a backup as `double-solitaire export` writes it, in UTF-8.")
        if header.format > FORMAT:
            raise BadBackup(f"{path} has the newer format {header.format}, and this server reads {FORMAT}; upgrade it.")
        for number, line in lines:
            try:
                part = _PART.validate_json(line)
            except ValidationError:
                if not line.endswith(b"\n"):
                    break
                raise BadBackup(f"{path} is damaged at line {number}.") from None
            if isinstance(part, Trailer):
                if part.sha256 != digest.hexdigest():
                    raise BadBackup(f"{path} is damaged: what it holds does not match its checksum.")
                if extra := next(lines, None):
                    raise BadBackup(f"{path} goes on after the backup's end, at line {extra[0]}.")
                return
            digest.update(_encode(part))
            yield part
        raise EOFError


def sync_names(folder: Path) -> None:
    """Put a renaming on disk, where the system can. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _encode(part: BaseModel) -> bytes:
    return part.model_dump_json().encode() + b"\n"


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, that leaves the data in the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """Those that are not blank, with their numbers. People compress backups, and editors add a byte order mark."""
    if path.exists() and not path.is_file():
        raise BadBackup(f"{path} is not a regular file.")
    with path.open("rb") as file:
        plain = gzip.open(file) if file.peek().startswith(b"\x1f\x8b") else file  # noqa: SIM115
        longest, last = LONGEST_HEADER, 0
        for number in count(1):
            if not (line := plain.readline(longest)):
                return
            if len(line) == longest or number - last > MOST_BLANK_LINES:
                if not last:
                    return  # It has no header.
                cause = "the next line is too long" if len(line) == longest else "too many blank lines follow"
                raise BadBackup(f"{path} is damaged after line {last}: {cause}.")
            if not line.isspace():
                longest, last = LONGEST_LINE, number
                yield number, line.removeprefix(b"\xef\xbb\xbf")


def _header(lines: Iterator[tuple[int, bytes]]) -> Header | None:
    try:
        return Header.model_validate_json(next(lines)[1])
    except (StopIteration, ValidationError):
        return None


def _check_replaceable(path: Path) -> None:
    """A slip such as `export games.db` must not cost the games."""
    if path.exists() and not (path.is_file() and path.stat().st_size == 0) and _header(_lines(path)) is None:
        raise BadBackup(f"{path} exists and is not a backup. Choose another name.")


@contextmanager
def explaining(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise BadBackup(f"{path} is cut short: its end is missing.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadBackup(f"{path} is damaged: it cannot be decompressed.") from None
    except OSError as error:
        raise BadBackup(f"Cannot {verb} {path}: {error.strerror or error}.") from None
