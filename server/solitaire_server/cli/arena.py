"""`double-solitaire arena`"""

import json
import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from statistics import NormalDist, mean, median
from typing import Annotated, NamedTuple, TypeVar

from typer import Argument, Option

from solitaire_protocol.commands import MOST_SEATS, Create, Options
from solitaire_protocol.messages import Refusal
from solitaire_protocol.table import GameName, Level, Mode
from solitaire_server.bots.arena import Outcome
from solitaire_server.bots.levels import LEVELS
from solitaire_server.bots.series import MOST_GAMES, BotFailed, Series, play_series
from solitaire_server.cli.logs import start_logging
from solitaire_server.cli.running import fail, show_progress
from solitaire_server.rooms.options import config_for

FASTEST, SLOWEST = 0.025, 10
"""Paces, in seconds. A server allows 40 commands a second."""
MODES: list[Mode] = ["race", "turns"]
GAMES: list[GameName] = ["klondike", "nerts"]

Choice = TypeVar("Choice")
Number = TypeVar("Number", int, float)


class Summary(NamedTuple):
    against: Level
    won: int
    tied: int
    lost: int
    win_rate: float
    interval: tuple[float, float]
    mean_lead: float
    median_seconds: float
    endings: dict[str, int]
    without_progress: int


def arena(
    bot: Annotated[
        str, Argument(metavar="FILE[:NAME]", help="A Python file, and its strategy if that is not called choose.")
    ],
    against: Annotated[str, Option(metavar="LEVELS", help="The levels to play.")] = "easy,medium,hard",
    games: Annotated[str, Option(metavar="NUMBER", help="Games against each level.")] = "100",
    pace: Annotated[str, Option(metavar="SECONDS", help="Your bot's pause before each move or draw.")] = "1",
    game: Annotated[str, Option(metavar="klondike|nerts")] = "klondike",
    mode: Annotated[str, Option(metavar="race|turns")] = "race",
    draw: Annotated[str | None, Option(metavar="1|3", help="Cards drawn at a time.")] = None,
    seats: Annotated[str, Option(metavar="NUMBER", help="Your bot has one, and the level the rest.")] = "2",
    seed: Annotated[str, Option(metavar="NUMBER", help="Settles the deals and all luck.")] = "0",
    workers: Annotated[str | None, Option(metavar="NUMBER", help="Processes; one for each core if left out.")] = None,
    timeout: Annotated[str, Option(metavar="SECONDS", help="The real time to wait for one game.")] = "30",
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each level.")] = False,
) -> None:
    """Play your own bot against the server's, offline, on every core."""
    # The options come as text, because Typer's own complaints take up five lines.
    levels = list(
        dict.fromkeys(_one_of("--against", name, LEVELS) for name in against.replace(",", " ").split() or [""])
    )
    count = _number("--games", games, 1, MOST_GAMES)
    series = Series(
        *_file_and_name(bot),
        pace=round(1000 * _number("--pace", pace, FASTEST, SLOWEST)),
        mode=_one_of("--mode", mode, MODES),
        rules=Options(game=_one_of("--game", game, GAMES), draw=_one_of("--draw", draw, (1, 3)) if draw else None),
        seats=_number("--seats", seats, 2, MOST_SEATS),
        seed=_number("--seed", seed, 0, 2**32 - 1),
    )
    processes = _number("--workers", workers, 1, 1024) if workers else None
    patience = _number("--timeout", timeout, 0.1, 86_400)
    outcomes: dict[Level, list[Outcome]] = {level: [] for level in levels}
    start_logging("plain")
    try:
        config_for(Create(id=1, mode=series.mode, rules=series.rules, seats=series.seats), 0, Random())
        with show_progress("Playing", count * len(levels)) as advance:
            for level, outcome in play_series(series, levels, count, processes, patience):
                outcomes[level].append(outcome)
                advance(1)
    except Refusal as refusal:
        fail(f"--{refusal.message.removeprefix('rules.')}")
    except BotFailed as error:
        fail(error)
    summaries = [summarise(level, outcomes[level]) for level in levels]
    if as_json:
        print("\n".join(json.dumps(summary._asdict(), separators=(",", ":")) for summary in summaries))
    else:
        _print_table(summaries)


def summarise(level: Level, outcomes: list[Outcome]) -> Summary:
    verdicts = Counter(outcome.verdict for outcome in outcomes)
    return Summary(
        level,
        verdicts["won"],
        verdicts["tied"],
        verdicts["lost"],
        win_rate=verdicts["won"] / len(outcomes),
        interval=wilson_interval(verdicts["won"], len(outcomes)),
        mean_lead=mean(outcome.lead for outcome in outcomes),
        median_seconds=median(outcome.milliseconds for outcome in outcomes) / 1000,
        endings=dict(Counter(outcome.reason for outcome in outcomes).most_common()),
        without_progress=sum(not outcome.progressed for outcome in outcomes),
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """For the chance of a win, at 95% confidence. It holds up with few games, and with no wins or no losses."""
    z = NormalDist().inv_cdf(0.975)
    middle, spread = wins + z**2 / 2, z * math.sqrt(wins * (games - wins) / games + z**2 / 4)
    return round(max(0, middle - spread) / (games + z**2), 4), round((middle + spread) / (games + z**2), 4)


def _file_and_name(text: str) -> tuple[Path, str]:
    path, _, name = text.rpartition(":")
    file, name = (Path(path), name) if path and name.isidentifier() else (Path(text), "choose")
    if not file.is_file():
        fail(f"{str(file)!r} is not a file.")
    return file, name


def _one_of(flag: str, text: str, choices: Iterable[Choice]) -> Choice:
    by_name = {str(choice): choice for choice in choices}
    if (name := text.strip().lower()) not in by_name:
        fail(f"{flag}: {text!r} is not one of {', '.join(by_name)}.")
    return by_name[name]


def _number(flag: str, text: str, least: Number, most: Number) -> Number:
    """A whole number, if `least` is one."""
    is_whole = isinstance(least, int)
    try:
        number = type(least)(text.replace(",", "") if is_whole else text)
    except ValueError:
        number = None
    if number is None or not least <= number <= most:
        fail(f"{flag}: {text!r} is not a {'whole ' if is_whole else ''}number from {least:,} to {most:,}.")
    return number


def _print_table(summaries: list[Summary]) -> None:
    # Imported late, so that a server does not load them.
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Won", "Tied", "Lost", "Win rate", "95% interval", "Mean lead", "Median length")
    table = Table("Against", *(Column(heading, justify="right") for heading in headings), box=None, pad_edge=False)
    for one in summaries:
        counts = (f"{count:,}" for count in (one.won, one.tied, one.lost))
        rates = f"{one.win_rate:.0%}", "{:.0%} to {:.0%}".format(*one.interval)
        table.add_row(one.against, *counts, *rates, f"{one.mean_lead:+.1f}", f"{one.median_seconds:.0f} s")
    Console(highlight=False).print(table)
    endings = sum((Counter(one.endings) for one in summaries), Counter[str]())
    print(f"Endings: {', '.join(f'{count:,} {reason}' for reason, count in endings.most_common())}.")
    if idle := sum(one.without_progress for one in summaries):
        print(f"In {idle:,} of {endings.total():,} games the bot made no progress: it only drew, slid runs or gave up.")
