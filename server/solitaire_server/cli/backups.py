"""`double-solitaire export` and `double-solitaire import`"""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.running import progress_bar, run, settings_from, show_progress, using_store
from solitaire_server.migration.importing import check_backup, import_backup
from solitaire_server.runtime.feed import FEED
from solitaire_server.store import backup, open_reader
from solitaire_server.store.transfer import saved_collection, saved_log, saved_ranked_set

File = Annotated[Path, Argument(help="The backup.", show_default=False)]
StoreUrl = Annotated[str | None, Option(help="As for serve.", show_default="SOLITAIRE_STORE, or the default file")]


def export(file: File, store: StoreUrl = None) -> None:
    """Write every game, player and result to a file. Servers may go on running."""
    run(_export(settings_from(store=store).store, file))


def import_(file: File, store: StoreUrl = None) -> None:
    """Add an exported file to a store. Nothing in the store is overwritten, so it is safe to repeat."""
    settings = settings_from(store=store)
    start_logging(settings.log_format)
    run(_import(settings.store, file))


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
    print(f"Exported to {file}.", *counts)


async def _import(url: str, file: Path) -> None:
    contents = check_backup(file, show_progress)
    async with using_store(url) as (store, clock):
        outcomes = await import_backup(contents, store, url, clock, show_progress)
    print(f"Imported {file}. Rooms and records added: {outcomes['added']:,}. Already there: {outcomes['present']:,}.")
    if outcomes["kept"]:
        print(f"Left alone because the store has its own version, which may be newer: {outcomes['kept']:,}.")
    if outcomes["deleted"]:
        print(f"Left out because their players have since deleted them: {outcomes['deleted']:,}.")
