"""Solve the deals whose verdicts are known, print the share decided, and fail on any wrong verdict."""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from solitaire_server.advice.solver import Budget, solve
from solitaire_server.cli.solve import solo_game

VERDICTS = Path(__file__).parents[1] / "harness" / "vectors" / "klondike_verdicts.jsonl"


def measure(draw: int, winnable: dict[int, bool], seconds: float) -> list[int]:
    """Print one draw's figures, and return the deals that were judged wrongly."""
    game, verdicts = solo_game(draw), Counter[str]()
    times, lengths, wrong = [], [], []
    for deal, expected in winnable.items():
        table, start = game.set_table([str(deal)]), time.process_time()
        verdict, line, _ = solve(game, table, Budget(seconds), clock=time.process_time)
        times.append(time.process_time() - start)
        verdicts[verdict] += 1
        lengths += [len(line)] if line else []
        wrong += [deal] if verdict == ("unwinnable" if expected else "winnable") else []
    wins = sum(winnable.values())
    print(
        f"Draw {draw}: {1 - verdicts['unknown'] / len(winnable):.1%} of {len(winnable):,} deals decided, "
        f"{verdicts['winnable']} of {wins} winnable and {verdicts['unwinnable']} of {len(winnable) - wins} unwinnable. "
        f"Wrong: {len(wrong)}. Median: {median(times) * 1000:.0f} ms, and {median(lengths or [0]):.0f} steps a line.",
        flush=True,
    )
    return wrong


def main(
    deals: Annotated[int, typer.Option(min=1, max=1000, help="Solve deals 1 to this.")] = 1000,
    seconds: Annotated[float, typer.Option(min=0, help="Processor time for each deal.")] = 1,
) -> None:
    known = [json.loads(line) for line in VERDICTS.read_text().splitlines()]
    for draw in (1, 3):
        winnable = {row["deal"]: row["winnable"] for row in known if row["draw"] == draw and row["deal"] <= deals}
        if wrong := measure(draw, winnable, seconds):
            sys.exit(f"Wrong verdicts in draw {draw}: deals {wrong}")


if __name__ == "__main__":
    typer.run(main)
