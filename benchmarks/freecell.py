"""Solve Microsoft's first FreeCell deals and the eight that cannot be won, and fail on any wrong verdict."""

import json
import sys
import time
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from solitaire_protocol.commands import Options
from solitaire_server.advice.jobs import assess
from solitaire_server.advice.solver import Budget, Solution, solve
from solitaire_server.engine import GAMES, game_for

VECTORS = Path(__file__).parents[1] / "harness" / "vectors" / "freecell.jsonl"
LOST = [row["deal"] for row in map(json.loads, VECTORS.read_text().splitlines()) if not row["winnable"]]
"""Every other deal of the first million can be won."""
GAME = game_for(GAMES["freecell"].rules_for(Options(game="freecell")), 1)


def timed(deal: int, budget: Budget) -> tuple[Solution, float]:
    table, start = GAME.set_table([str(deal)]), time.process_time()
    return solve(GAME, table, budget, clock=time.process_time), time.process_time() - start


def measure_deals(deals: range, seconds: float) -> list[int]:
    """Print the figures, and return the deals that were judged wrongly."""
    times, lengths, wrong, decided = [], [], [], 0
    for deal in deals:
        (verdict, line, _), took = timed(deal, Budget(seconds))
        times.append(took)
        decided += verdict != "unknown"
        lengths += [len(line)] if line else []
        wrong += [deal] if verdict == ("winnable" if deal in LOST else "unwinnable") else []
    print(
        f"Decided {decided:,} of {len(deals):,} deals ({decided / len(deals):.1%}). Wrong: {len(wrong)}. "
        f"Time: median {median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms. "
        f"Line: median {median(lengths or [0]):.0f} moves, longest {max(lengths, default=0)}.",
        flush=True,
    )
    return wrong


def measure_lost_deals() -> list[int]:
    """With no limit of time, and then as "Can I win?" asks."""
    wrong = []
    for deal in LOST:
        (verdict, _, nodes), took = timed(deal, Budget())
        in_a_game = assess(GAME.rules, GAME.set_table([str(deal)]), []).position
        print(f"Deal {deal:,}: {verdict} in {took:.2f} s and {nodes:,} positions. In a game: {in_a_game}.", flush=True)
        wrong += [deal] if "winnable" in (verdict, in_a_game) else []
    return wrong


def main(
    deals: Annotated[int, typer.Option(min=1, max=1_000_000, help="Solve deals 1 to this.")] = 1000,
    seconds: Annotated[float, typer.Option(min=0, help="Processor time for each deal.")] = 1,
) -> None:
    if wrong := measure_deals(range(1, deals + 1), seconds) + measure_lost_deals():
        sys.exit(f"Wrong verdicts: deals {wrong}")


if __name__ == "__main__":
    typer.run(main)
