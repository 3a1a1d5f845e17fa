"""`make bench`: every trial in turn, for several rounds, and then a table for each part of the server."""

import asyncio
import gc
import logging
import resource
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer
import uvloop
from rich.console import Console
from rich.progress import track

from benchmarks.load import cluster, first_card, report, trials
from benchmarks.load.page import page
from benchmarks.lobby import report as lobby
from benchmarks.lobby import tournaments

TRIALS: list[trials.Trial] = [
    *(partial(trials.load, kind) for kind in report.HOSTS),
    *(partial(trial, kind) for trial in (trials.idle, trials.one_room) for kind in ("relay", "redis")),
    trials.many_rooms,
    trials.long_game,
    trials.restart,
    page,
]
Table = Literal["rooms", "cluster", "lobby", "tournaments", "page"]
TIMEOUT = 300
FILES = 11_000


async def measure(rounds: int, scale: float, chosen: list[trials.Trial] = TRIALS) -> list[trials.Figures]:
    measured: list[trials.Figures] = [{} for _ in range(rounds)]
    plan = [(figures, trial) for figures in measured for trial in chosen]
    for figures, trial in track(plan, "Measuring", console=Console(stderr=True), transient=True, auto_refresh=False):
        gc.collect()
        figures |= await asyncio.wait_for(trial(scale), TIMEOUT)
    return measured


def main(
    rounds: Annotated[int, typer.Option(min=1, max=50)] = 5,
    scale: Annotated[float, typer.Option(min=0.01, max=1, help="Shrinks every load, to try the harness.")] = 1,
    chart: Annotated[Path | None, typer.Option(help="Also write a chart to this SVG file.")] = None,
    only: Annotated[Table | None, typer.Option(help="Measure one table.")] = None,
) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if sys.platform != "linux" or most_files < FILES * scale:
        sys.exit(f"The benchmark needs Linux, and leave to open {FILES:,} files (ulimit -Hn).")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # A pause here would be blamed on the server.
    if only in (None, "rooms"):
        measured = uvloop.run(measure(rounds, scale))
        print(report.table(measured), end="\n\n", flush=True)
        if chart:
            chart.write_text(report.chart(measured))
    if only in (None, "cluster"):
        print(report.table(uvloop.run(measure(rounds, scale, cluster.TRIALS)), cluster.ROWS), end="\n\n", flush=True)
    if only in (None, "lobby"):
        logging.getLogger("solitaire_server").addHandler(logging.NullHandler())  # Some nodes run in this process.
        print(report.table(uvloop.run(measure(rounds, scale, lobby.TRIALS)), lobby.ROWS), end="\n\n", flush=True)
    if only in (None, "tournaments"):
        print(
            report.table(uvloop.run(measure(rounds, scale, tournaments.TRIALS)), tournaments.ROWS),
            end="\n\n",
            flush=True,
        )
    if only in (None, "page"):
        print(report.table(uvloop.run(measure(rounds, scale, first_card.TRIALS)), first_card.ROWS))


if __name__ == "__main__":
    typer.run(main)
