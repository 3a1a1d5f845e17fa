"""`double-solitaire serve`"""

import asyncio
import signal
from typing import Annotated

from typer import Option

from solitaire_server.cli.running import run, settings_from
from solitaire_server.net.node import run_node
from solitaire_server.net.sharing import EVERYWHERE, LOOPBACK, network_address
from solitaire_server.settings import Settings
from solitaire_server.timekeeper import Timekeeper


def serve(
    host: Annotated[
        str | None, Option(help="The address to listen on; 0.0.0.0 lets others in.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, Option(help="0 picks a free port.", show_default="8000")] = None,
    store: Annotated[
        str | None,
        Option(help="sqlite:///FILE or redis://HOST:PORT/DB.", show_default="a file in your data directory"),
    ] = None,
    countdown: Annotated[float | None, Option(help="Seconds before a race starts.", show_default="3")] = None,
    no_rate_limits: Annotated[
        bool | None,
        Option("--no-rate-limits", help="Lift all rate limits and per-address caps, for load tests."),
    ] = None,
) -> None:
    """Serve the page and judge the games. Each option is also a SOLITAIRE_* environment variable."""
    settings = settings_from(host=host, port=port, store=store, countdown=countdown, no_rate_limits=no_rate_limits)
    run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with run_node(settings, Timekeeper()) as node:
        print(_directions(settings.host, node.port), flush=True)
        await stop.wait()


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
