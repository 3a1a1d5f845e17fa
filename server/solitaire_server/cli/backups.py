"""`double-solitaire export` and `double-solitaire import`"""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from solitaire_server.cli.running import progress_bar, run, settings_from
from solitaire_server.store import backup, open_reader, open_store
from solitaire_server.store.transfer import Outcome, restore, saved_collection, saved_log

File = Annotated[Path, Argument(help="The backup.", show_default=False)]
StoreUrl = Annotated[str | None, Option(help="As for serve.", show_default="SOLITAIRE_STORE, or the default file")]


def export(file: File, store: StoreUrl = None) -> None:
    """Write every game, player and result to a file. Servers may go on running."""
    run(_export(settings_from(store=store).store, file))


def import_(file: File, store: StoreUrl = None) -> None:
    """Add an exported file to a store. Nothing in the store is overwritten, so it is safe to repeat."""
    run(_import(settings_from(store=store).store, file))


async def _export(url: str, file: Path) -> None:
    saved = Counter[str]()
    async with open_reader(url) as reader:
        with backup.writing(file) as add, progress_bar() as progress:
            # Rooms come first, so that whoever sits in one is among the players.
            for kind, names, items_of in (
                ("rooms", reader.rooms, saved_log),
                ("records", reader.collections, saved_collection),
            ):
                for name in progress.track(await names(), description=f"Exporting {kind}"):
                    async for item in items_of(reader, name):
                        add(item)
                        saved[kind] += 1
    print(f"Exported to {file}. Rooms: {saved['rooms']:,}. Records: {saved['records']:,}.")


async def _import(url: str, file: Path) -> None:
    outcomes = Counter[Outcome]()
    with progress_bar() as progress:
        total = sum(1 for _ in progress.track(backup.read(file), description="Checking"))
    store = await open_store(url)
    try:
        with progress_bar() as progress:
            bar = progress.add_task("Importing", total=total)
            async for outcome in restore(store, backup.read(file)):
                outcomes[outcome] += 1
                progress.advance(bar)
    finally:
        await store.close()
    print(f"Imported {file}. Rooms and records added: {outcomes['added']:,}. Already there: {outcomes['present']:,}.")
    if outcomes["kept"]:
        print(f"Left alone because the store has its own version, which may be newer: {outcomes['kept']:,}.")
