"""`double-solitaire serve`"""

import logging
import sys
from contextlib import AsyncExitStack
from typing import Annotated, Any

from typer import Context, Option

from solitaire_server.cli.lifetime import end_soon_whatever_happens, ending_on, serving, stop_signal
from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.running import fail, run, settings_from, show_progress
from solitaire_server.cli.workers import run_workers
from solitaire_server.migration import log_progress
from solitaire_server.net.sharing import EVERYWHERE, LOOPBACK, network_address
from solitaire_server.node import run_node
from solitaire_server.players.word_list import BadWordFile
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

log = logging.getLogger(__name__)


def _flag(meaning: str, default: str | bool = False) -> Any:
    """Flags default to None, so that what was not given is left to the environment."""
    return Option(help=meaning, show_default=default)


def serve(
    context: Context,
    host: Annotated[str | None, _flag("The address to listen on; 0.0.0.0 lets others in.", "127.0.0.1")] = None,
    port: Annotated[int | None, _flag("0 picks a free port.", "8000")] = None,
    store: Annotated[str | None, _flag("sqlite:///FILE or redis://HOST:PORT/DB.", "a file in your data folder")] = None,
    workers: Annotated[int | None, _flag("How many processes share the port. More than one needs Redis.", "1")] = None,
    countdown: Annotated[float | None, _flag("Seconds before a race starts.", "3")] = None,
    no_rate_limits: Annotated[
        bool | None, Option("--no-rate-limits", help="Lift all rate limits and per-address caps, for load tests.")
    ] = None,
    origins: Annotated[str | None, _flag("Other sites whose pages may connect, separated by commas.")] = None,
    proxies: Annotated[str | None, _flag("Addresses or networks whose X-Forwarded-For is believed.")] = None,
    keep_unfinished_days: Annotated[float | None, _flag("How long an untouched game can be resumed.", "30")] = None,
    keep_finished_days: Annotated[float | None, _flag("How long a finished game can be replayed.", "90")] = None,
    solvers: Annotated[int | None, _flag("How many processes the solver may use. Hints get as many.", "2")] = None,
    metrics_host: Annotated[str | None, _flag("The address to serve metrics on.", "127.0.0.1")] = None,
    metrics_port: Annotated[int | None, _flag("Serve Prometheus metrics on this port.", "off")] = None,
    log_format: Annotated[str | None, _flag("plain or json.", "plain")] = None,
    keep_idle_days: Annotated[float | None, _flag("How long a player with no games is kept unseen.", "90")] = None,
    keep_tournament_days: Annotated[float | None, _flag("How long a tournament and its games are kept.", "365")] = None,
    forbidden_words: Annotated[str | None, _flag("A file of words that no name may have, one on each line.")] = None,
) -> None:
    """Serve the page and judge the games. Each option is also a SOLITAIRE_* environment variable."""
    settings = settings_from(**context.params)
    if settings.workers > 1 and not settings.store.strip().lower().startswith("redis"):
        fail("--workers: several processes can share only Redis. Add --store redis://HOST:PORT/DB.")
    if settings.workers > 1 and sys.platform != "linux":
        fail("--workers: only Linux shares a port out among processes. Start several servers behind a proxy.")
    start_logging(settings.log_format)
    try:
        run(_serve(settings))
    except BadWordFile as error:
        fail(error)


async def _serve(settings: Settings) -> None:
    stop = stop_signal()
    progress = log_progress if settings.log_format == "json" else show_progress
    async with AsyncExitStack() as stack:
        async with ending_on(stop):
            if settings.workers > 1:
                port = await stack.enter_async_context(run_workers(settings, progress))
            else:
                port = (await stack.enter_async_context(run_node(settings, TimeSource(), progress=progress))).port
                stack.enter_context(serving())
        directions = _directions(settings.host, port)
        address = directions.partition("\n")[0]
        if settings.log_format == "json":
            log.info(address)
        else:
            print(address if settings.proxies else directions, flush=True)  # Behind a proxy, the rest is not true.
        await stop.wait()
        log.info("Stopping. Connected players will reconnect by themselves.")
        end_soon_whatever_happens()


def _directions(host: str, port: int) -> str:
    if host in LOOPBACK:
        own = "localhost"
        invite = (
            "Only this computer can reach it. To race someone on the same network, start it with --host 0.0.0.0\n"
            f"(make share), and both open http://{network_address()}:{port}"
        )
    elif host in EVERYWHERE:
        own = "localhost"
        invite = f"To race someone on the same network, both open http://{network_address()}:{port}"
    else:
        own = f"[{host}]" if ":" in host else host
        invite = "To race someone on the same network, give them that address."
    return f"Double Solitaire is at http://{own}:{port}\n{invite}\nPress Ctrl+C to stop."
