"""`double-solitaire solve`"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from typer import Argument, Option

from solitaire_protocol.commands import Options
from solitaire_protocol.table import Rules
from solitaire_server.advice.solver import Budget, Solution, solve, written
from solitaire_server.cli.running import fail, progress_bar
from solitaire_server.engine import GAMES, game_for
from solitaire_server.engine.game import Game

MOST_DEALS = 100_000
OPENING_STEPS = 6
COLOURS = {"winnable": "green", "unwinnable": "red", "unknown": "yellow"}

_NUMBER = r"\s*#?\s*([0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,20})\s*"
_DEALS = re.compile(rf"{_NUMBER}(?:[-\N{{EN DASH}}]{_NUMBER})?,?\s*")


def solve_deals(
    deals: Annotated[list[str], Argument(metavar="DEAL...", help="Such as 7, '#1,234' or 1-100.", show_default=False)],
    draw: Annotated[str, Option(metavar="1|3", help="Cards drawn at a time.")] = "1",
    seconds: Annotated[str, Option(metavar="NUMBER", help="How long to try each deal.")] = "1",
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each deal, with all its moves.")] = False,
    game_name: Annotated[str, Option("--game", metavar="klondike|freecell", help="The game.")] = "klondike",
) -> None:
    """Say whether deals of Klondike or FreeCell can be won. Klondike has unlimited passes and cards taken back."""
    # The options come as text, because Typer's own complaints take up five lines.
    if draw.strip() not in ("1", "3"):
        fail(f"--draw: {draw!r} is neither 1 nor 3.")
    game = _game(game_name, int(draw))
    budget, numbers = Budget(_seconds(seconds)), _numbers(deals, game.last_deal)
    solved = ((deal, solve(game, game.set_table([str(deal)]), budget)) for deal in numbers)
    if as_json:
        for deal, (verdict, line, _) in solved:
            answer = {"deal": deal, "verdict": verdict, "moves": written(line)}
            print(json.dumps(answer, separators=(",", ":")), flush=True)
    else:
        _print_table(solved, len(numbers))


def solo_game(draw: int) -> Game:
    rules = {"game": "klondike", "draw": draw, "take_back": True, "scoring": "none", "timed": False}
    return game_for(Rules.model_validate(rules), 1)


def _game(text: str, draw: int) -> Game:
    name = "".join(text.split()).lower()
    if name == "klondike":
        return solo_game(draw)
    if name != "freecell":
        cause = "has no solver" if name in GAMES else "is not a game"
        fail(f"--game: {text!r} {cause}. Try klondike or freecell.")
    if draw != 1:
        fail("--draw: FreeCell has no stock to draw from.")
    return game_for(GAMES["freecell"].rules_for(Options(game="freecell")), 1)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        fail(f"--seconds: {text!r} is not a number above 0.")
    return seconds


def _numbers(texts: list[str], last_deal: int) -> list[int]:
    ranges = [_range(text, last_deal) for text in texts]
    if sum(map(len, ranges)) > MOST_DEALS:
        fail(f"That is more than {MOST_DEALS:,} deals. Solve them in parts.")
    return [deal for deals in ranges for deal in deals]


def _range(text: str, last_deal: int) -> range:
    if not (match := _DEALS.fullmatch(text)):
        fail(f"{text!r} is not a deal number, such as 7, or a range, such as 1-100.")
    first, last = (int(number.replace(",", "")) for number in (match[1], match[2] or match[1]))
    if first > last:
        fail(f"{text!r} runs backwards. Try {last}-{first}.")
    if first < 1 or last > last_deal:
        fail(f"{text!r} is out of range: deals run from 1 to {last_deal:,}.")
    return range(first, last + 1)


def _print_table(solved: Iterable[tuple[int, Solution]], total: int) -> None:
    # Imported late, so that a server does not load them.
    from rich.console import Console
    from rich.table import Column, Table

    deal_column, steps, positions = (Column(name, justify="right") for name in ("Deal", "Moves", "Positions"))
    table, verdicts = Table(deal_column, "Verdict", steps, positions, "Opening", box=None), Counter[str]()
    with progress_bar() as progress:
        for deal, (verdict, line, nodes) in progress.track(solved, total, description="Solving"):
            verdicts[verdict] += 1
            opening = (f"{len(line):,}", f"{written(line[:OPENING_STEPS])} ...") if line else ("", "")
            table.add_row(f"#{deal:,}", f"[{COLOURS[verdict]}]{verdict}", opening[0], f"{nodes:,}", opening[1])
    console = Console(highlight=False)
    console.print(table)
    if total > 1:
        console.print(", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in COLOURS) + ".")
    if verdicts["unknown"]:
        console.print("More --seconds may decide what is unknown.")
