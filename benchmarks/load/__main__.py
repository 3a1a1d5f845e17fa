"""`make bench`: every trial in turn, for several rounds, and then a table for each part of the server."""

import asyncio
import gc
import logging
import resource
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
import uvloop
from rich.console import Console
from rich.progress import track

from benchmarks.load import cluster, first_card, moves, report, rooms, trials
from benchmarks.load.chart import draw
from benchmarks.lobby import report as lobby
from benchmarks.lobby import tournaments

Table = Literal["moves", "rooms", "cluster", "lobby", "tournaments", "page"]
TIMEOUT = 300
FILES = 11_000


async def measure(rounds: int, scale: float, chosen: list[trials.Trial]) -> list[trials.Figures]:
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
    colyseus: Annotated[bool, typer.Option("--colyseus", help="Measure Colyseus too. make installs it.")] = False,
) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if sys.platform != "linux" or most_files < FILES * scale:
        sys.exit(f"The benchmark needs Linux, and leave to open {FILES:,} files (ulimit -Hn).")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # A pause here would be blamed on the server.
    logging.getLogger("solitaire_server").addHandler(logging.NullHandler())  # Some nodes run in this process.
    kinds = [kind for kind in moves.HOSTS if colyseus or kind != "colyseus"]
    tables: dict[Table, tuple[list[trials.Trial], list[report.Row]]] = {
        "moves": (moves.trials(kinds), moves.rows(kinds)),
        "rooms": (rooms.TRIALS, rooms.ROWS),
        "cluster": (cluster.TRIALS, cluster.ROWS),
        "lobby": (lobby.TRIALS, lobby.ROWS),
        "tournaments": (tournaments.TRIALS, tournaments.ROWS),
        "page": (first_card.TRIALS, first_card.ROWS),
    }
    for name, (chosen, rows) in tables.items():
        if only in (None, name):
            measured = uvloop.run(measure(rounds, scale, chosen))
            print(report.table(measured, rows), end="\n\n", flush=True)
            if chart and name == "moves":
                chart.write_text(draw(measured, kinds))


if __name__ == "__main__":
    typer.run(main)
