"""What the commands share: reading settings, running the event loop, showing progress, and failing in one line."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from pydantic import ValidationError

from solitaire_server.cli.lifetime import Stopped
from solitaire_server.migration import Advance, log_progress
from solitaire_server.node import CannotListen
from solitaire_server.runtime.clock import StoreClock
from solitaire_server.settings import Settings
from solitaire_server.store import CannotOpen, Store, Unavailable, open_store
from solitaire_server.store.backup import BadBackup
from solitaire_server.time_source import TimeSource

if TYPE_CHECKING:
    from rich.progress import Progress

log = logging.getLogger(__name__)


def fail(cause: object) -> NoReturn:
    sys.exit(f"double-solitaire: {cause}")


def settings_from(**flags: Any) -> Settings:
    """A flag that was given wins over its environment variable."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        given_as = f"SOLITAIRE_{name.upper()}" if flags.get(name) is None else f"--{name.replace('_', '-')}"
        fail(f"{given_as}: {problem['msg'].removeprefix('Value error, ')}.")


def run(work: Coroutine[None, None, None]) -> None:
    try:
        if sys.platform == "win32":
            asyncio.run(work)
        else:
            import uvloop

            uvloop.run(work)
    except Stopped:
        log.info("Stopped while starting. The next start finishes any migration.")
    except (CannotOpen, CannotListen, BadBackup) as error:
        fail(error)
    except Unavailable as error:
        fail(f"The store failed; it is safe to run this again. {error}")


@asynccontextmanager
async def using_store(url: str, *, ignore_running: bool = False) -> AsyncIterator[tuple[Store, TimeSource]]:
    """The store, and the clock that its nodes go by."""
    store = await open_store(url, ignore_running=ignore_running)
    try:
        await (clock := StoreClock(store, TimeSource())).sync()
        yield store, clock
    finally:
        await store.close()


def progress_bar() -> "Progress":
    # Imported late, so that a server does not load them.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def show_progress(step: str, total: int | None) -> Iterator[Advance]:
    """A bar on a terminal, and otherwise log lines."""
    bar = progress_bar()
    if bar.disable:
        with log_progress(step, total) as advance:
            yield advance
    else:
        with bar:
            yield partial(bar.advance, bar.add_task(step, total=total))
