"""`double-solitaire migrate`"""

from typing import Annotated

from typer import Option

from solitaire_server.cli.backups import StoreUrl
from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.running import run, settings_from, show_progress, using_store
from solitaire_server.migration import migrate
from solitaire_server.store import open_reader

IgnoreRunning = Annotated[
    bool, Option("--ignore-running", help="Go ahead beside older nodes. Only if none of them uses this database.")
]


def migrate_store(store: StoreUrl = None, ignore_running: IgnoreRunning = False) -> None:
    """Bring a store of an older release up to date, as serve does when it starts. Older releases cannot use it then."""
    settings = settings_from(store=store)
    start_logging(settings.log_format)
    run(_migrate(settings.store, ignore_running))


async def _migrate(url: str, ignore_running: bool) -> None:
    async with open_reader(url):  # It refuses a mistyped store, which would otherwise be created.
        pass
    async with using_store(url, ignore_running=ignore_running) as (store, clock):
        await migrate(store, url, clock, show_progress)
    print("The store is up to date.")
