"""`make bench`: every trial in turn, for several rounds, and then one table."""

import asyncio
import gc
import resource
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
import uvloop
from rich.console import Console
from rich.progress import track

from benchmarks.load import report, trials
from benchmarks.load.page import page

TRIALS: list[Callable[[float], Awaitable[trials.Figures]]] = [
    *(partial(trials.load, kind) for kind in report.HOSTS),
    *(partial(trial, kind) for trial in (trials.idle, trials.one_room) for kind in ("relay", "redis")),
    trials.many_rooms,
    trials.long_game,
    trials.restart,
    page,
]
TIMEOUT = 300
FILES = 11_000


async def measure(rounds: int, scale: float) -> list[trials.Figures]:
    measured: list[trials.Figures] = [{} for _ in range(rounds)]
    plan = [(figures, trial) for figures in measured for trial in TRIALS]
    for figures, trial in track(plan, "Measuring", console=Console(stderr=True), transient=True, auto_refresh=False):
        gc.collect()
        figures |= await asyncio.wait_for(trial(scale), TIMEOUT)
    return measured


def main(
    rounds: Annotated[int, typer.Option(min=1, max=50)] = 5,
    scale: Annotated[float, typer.Option(min=0.01, max=1, help="Shrinks every load, to try the harness.")] = 1,
    chart: Annotated[Path | None, typer.Option(help="Also write a chart to this SVG file.")] = None,
) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if sys.platform != "linux" or most_files < FILES * scale:
        sys.exit(f"The benchmark needs Linux, and leave to open {FILES:,} files (ulimit -Hn).")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # A pause here would be blamed on the server.
    measured = uvloop.run(measure(rounds, scale))
    print(report.table(measured))
    if chart:
        chart.write_text(report.chart(measured))


if __name__ == "__main__":
    typer.run(main)
