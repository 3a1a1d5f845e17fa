"""Solve a range of deals, print the share decided, and fail on any verdict that is known to be wrong."""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Annotated, Literal

import typer

from solitaire_server.advice.solver import Budget, solve
from solitaire_server.cli.solve import solo_game

VERDICTS = Path(__file__).parents[1] / "harness" / "vectors" / "klondike_verdicts.jsonl"


def true_verdicts(draw: int) -> dict[int, str]:
    rows = map(json.loads, VERDICTS.read_text().splitlines())
    return {row["deal"]: "winnable" if row["winnable"] else "unwinnable" for row in rows if row["draw"] == draw}


def measure(draw: int, deals: range, seconds: float) -> list[int]:
    """Print one draw's figures, and return the deals that were judged wrongly."""
    game, truth, verdicts = solo_game(draw), true_verdicts(draw), Counter[str]()
    times, lengths, wrong, positions = [], [], [], 0
    for deal in deals:
        table, start = game.set_table([str(deal)]), time.process_time()
        verdict, line, nodes = solve(game, table, Budget(seconds), clock=time.process_time)
        times.append(time.process_time() - start)
        verdicts[verdict] += 1
        positions += nodes
        lengths += [len(line)] if line else []
        wrong += [deal] if verdict not in ("unknown", truth.get(deal, verdict)) else []
    known = Counter(truth[deal] for deal in deals if deal in truth)
    won, lost = (
        f"{verdicts[verdict]} of {known[verdict]}" if known.total() == len(deals) else verdicts[verdict]
        for verdict in ("winnable", "unwinnable")
    )
    print(
        f"Draw {draw}: {1 - verdicts['unknown'] / len(deals):.1%} of {len(deals):,} deals decided, "
        f"{won} winnable and {lost} unwinnable. Wrong: {len(wrong)} of the {known.total():,} with a known verdict. "
        f"Median: {median(times) * 1000:.0f} ms, and {median(lengths or [0]):.0f} steps a line. "
        f"{positions / sum(times):,.0f} positions a second.",
        flush=True,
    )
    return wrong


def main(
    deals: Annotated[int, typer.Option(min=1, help="Solve this many deals.")] = 1000,
    seconds: Annotated[float, typer.Option(min=0, help="Processor time for each deal.")] = 1,
    first: Annotated[int, typer.Option(min=1, help="The first deal. Verdicts are known for 1 to 1,000.")] = 1,
    draw: Annotated[Literal["1", "3"] | None, typer.Option(help="Only this draw.")] = None,
) -> None:
    for each_draw in [int(draw)] if draw else [1, 3]:
        if wrong := measure(each_draw, range(first, first + deals), seconds):
            sys.exit(f"Wrong verdicts in draw {each_draw}: deals {wrong}")


if __name__ == "__main__":
    typer.run(main)
