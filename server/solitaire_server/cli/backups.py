"""`double-solitaire export` and `double-solitaire import`"""

import asyncio
import logging
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NoReturn

from typer import Argument, Option

from solitaire_server.cli.backup_folder import BackupFolder
from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.replacing import replacing
from solitaire_server.cli.running import progress_bar, run, settings_from, show_progress, using_store
from solitaire_server.migration.importing import check_backup, import_backup
from solitaire_server.runtime.feed import FEED
from solitaire_server.store import CannotOpen, SetRecord, Unavailable, backup, open_reader, open_store
from solitaire_server.store.backup import BadBackup
from solitaire_server.store.transfer import saved_collection, saved_log, saved_ranked_set
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)

HOUR = 3_600_000
RETRY_AFTER = HOUR // 4

File = Annotated[Path, Argument(help="The backup.", show_default=False)]
Destination = Annotated[
    Path, Argument(help="A file, compressed if it ends in .gz, or a folder for dated ones.", show_default=False)
]
StoreUrl = Annotated[str | None, Option(help="As for serve.", show_default="SOLITAIRE_STORE, or the default file")]
Keep = Annotated[int | None, Option(min=1, help="Keep only this many backups in the folder.", show_default="all")]
EveryHours = Annotated[
    int | None, Option(min=1, max=8784, help="Go on running, and export whenever the folder's last backup is this old.")
]
Replace = Annotated[
    bool, Option("--replace", help="Go back to the backup, and put the SQLite file aside. Stop its server first.")
]


def export(file: Destination, store: StoreUrl = None, keep: Keep = None, every_hours: EveryHours = None) -> None:
    """Write every game, player and result to a file. Servers may go on running."""
    settings = settings_from(store=store)
    start_logging(settings.log_format)
    with _tidying_up_if_terminated():
        if every_hours:
            run(export_regularly(settings.store, BackupFolder(file, keep), every_hours * HOUR, TimeSource()))
        elif keep or os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises if it may not look
            run(export_dated(settings.store, BackupFolder(file, keep), TimeSource().now()))
        else:
            run(_export(settings.store, file))


def import_(file: File, store: StoreUrl = None, replace: Replace = False) -> None:
    """Add an exported file to a store. Nothing in the store is overwritten, so it is safe to repeat."""
    settings = settings_from(store=store)
    start_logging(settings.log_format)
    with _tidying_up_if_terminated():
        if replace:
            with replacing(settings.store) as empty_store:
                run(_import(empty_store, file))
        else:
            run(_import(settings.store, file))


@contextmanager
def _tidying_up_if_terminated() -> Iterator[None]:
    """A service manager's SIGTERM would otherwise leave half a file behind."""
    with ExitStack() as stack:
        with suppress(ValueError):  # Only the main thread gets signals.
            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, signal.SIGTERM, before)
        yield


async def export_regularly(url: str, folder: BackupFolder, period: int, time: TimeSource) -> NoReturn:
    """The schedule is read from the folder, so a restart neither skips a backup nor adds one."""
    while True:
        now = time.now()
        try:
            last = max(folder.backups(until=now), default=None)
            if last is None or last + period <= now:
                await export_dated(url, folder, now)
                last = now
            due = last + period
            log.info("The next backup is due at %s.", f"{datetime.fromtimestamp(due / 1000, UTC):%Y-%m-%d %H:%M} UTC")
        except (BadBackup, CannotOpen, Unavailable) as error:
            log.error("The backup failed, and is tried again in %d minutes. %s", RETRY_AFTER // 60_000, error)
            due = time.now() + RETRY_AFTER
        await time.sleep_until(due, asyncio.Event())


async def export_dated(url: str, folder: BackupFolder, now: int) -> None:
    with folder.adding(now) as file:
        await _export(url, file)
    try:
        store = await open_store(url, beside_servers=True)
        try:
            await store.write(SetRecord(*backup.LAST_BACKUP, str(now)))
        finally:
            await store.close()
    except (CannotOpen, Unavailable) as error:
        log.warning("The backup is whole, but the metrics will not show it. %s", error)


async def _export(url: str, file: Path) -> None:
    saved = Counter[str]()
    async with open_reader(url) as reader:
        # A store that has not been migrated gives a backup that its own release can import.
        with backup.writing(file, reader.format) as add, progress_bar() as progress:
            # Rooms come first, so that whoever sits in one is among the players. The feed comes next, so that a game
            # whose log has a result is either in the feed, or in all that is read after it.
            for kind, names, items_of in (
                ("rooms", reader.rooms, saved_log),
                ("list entries", reader.ranked_sets, saved_ranked_set),
                ("records", reader.collections, saved_collection),
            ):
                feed_first = sorted(await names(), key=lambda name: name != FEED)
                for name in progress.track(feed_first, description=f"Exporting {kind}"):
                    async for item in items_of(reader, name):
                        add(item)
                        saved[kind] += 1
    counts = (f"{kind.capitalize()}: {saved[kind]:,}." for kind in ("rooms", "records", "list entries"))
    print(f"Exported to {file}.", *counts, flush=True)


async def _import(url: str, file: Path) -> None:
    contents = check_backup(file, show_progress)
    async with using_store(url) as (store, clock):
        outcomes = await import_backup(contents, store, url, clock, show_progress)
    print(f"Imported {file}. Rooms and records added: {outcomes['added']:,}. Already there: {outcomes['present']:,}.")
    if outcomes["kept"]:
        print(f"Left alone because the store has its own version, which may be newer: {outcomes['kept']:,}.")
    if outcomes["deleted"]:
        print(f"Left out because their players have since deleted them: {outcomes['deleted']:,}.")
