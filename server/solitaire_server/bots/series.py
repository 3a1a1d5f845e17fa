"""Many games between a bot in a file and the server's bots, shared among worker processes."""

import multiprocessing
import os
import random
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from solitaire_protocol.commands import Options
from solitaire_protocol.strategy import IllegalChoice, Strategy
from solitaire_protocol.table import Level, Mode
from solitaire_server.bots.arena import Outcome, play_against
from solitaire_server.bots.levels import LEVELS
from solitaire_server.bots.program import Program

MOST_GAMES = 1_000_000
"""Against each level. Each seed has so many deals to itself."""
TIME_TO_START = 30
"""Seconds for a worker to start and load the bot, however short the time for a game is."""


class BotFailed(Exception):
    """The message is for the bot's author."""


class Series(NamedTuple):
    file: Path
    name: str
    """Of a strategy in the file, or of a class whose instances are strategies."""
    pace: int
    mode: Mode
    rules: Options
    seats: int
    seed: int


def play_series(
    series: Series, levels: Sequence[Level], count: int, workers: int | None, timeout: float
) -> Iterator[tuple[Level, Outcome]]:
    """So many games against each level, in an order and with outcomes that do not depend on the workers."""
    games = [(level, number) for level in levels for number in range(count)]
    os.environ.setdefault("PYTHONHASHSEED", "0")  # Otherwise each worker would order a bot's sets in its own way.
    # Unlike an executor, this pool ends a worker that is still busy.
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            pool.apply_async(_check, [series]).get(patience := max(timeout, TIME_TO_START))
        except multiprocessing.TimeoutError:
            raise BotFailed(f"{series.file} had not loaded after {patience:g} s. A slow one needs --timeout.") from None
        outcomes = pool.imap(partial(_play, series), games)
        for level, number in games:
            try:
                yield level, outcomes.next(timeout)
            except multiprocessing.TimeoutError:
                raise BotFailed(
                    f"{_title(level, number)} had not ended after {timeout:g} s of real time. The bot is in an"
                    " endless loop, has crashed its process, or needs a longer --timeout."
                ) from None


def _check(series: Series) -> None:
    try:
        module = _load(series.file)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{series.file} could not be loaded as a module.\n{_trace(error, series.file)}") from None
    if not callable(getattr(module, series.name, None)):
        raise BotFailed(f"{series.file} has no function or class called {series.name!r}. Name yours as FILE:NAME.")


def _play(series: Series, game: tuple[Level, int]) -> Outcome:
    level, number = game
    rivals, index = [LEVELS[level]] * (series.seats - 1), series.seed * MOST_GAMES * series.seats + number
    try:
        with redirect_stdout(sys.stderr):  # What the bot prints stays out of the results.
            found = getattr(_load(series.file), series.name)
            random.seed(f"program:{index}")
            strategy: Strategy = found() if isinstance(found, type) else found
            return play_against(Program(strategy, series.pace), rivals, index, series.mode, series.rules)
    except IllegalChoice as error:
        raise BotFailed(f"{_title(level, number)}: {error}") from None
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{_title(level, number)}: The bot raised an error.\n{_trace(error, series.file)}") from None


@cache
def _load(file: Path) -> ModuleType:
    """As Python would run it, with its folder on the path, but not as `__main__`."""
    sys.path.insert(0, str(file.resolve().parent))
    spec = spec_from_loader("arena_bot", loader := SourceFileLoader("arena_bot", str(file)))
    assert spec
    sys.modules[spec.name] = module = module_from_spec(spec)
    random.seed(0)
    with redirect_stdout(sys.stderr):
        loader.exec_module(module)
    return module


def _title(level: Level, number: int) -> str:
    return f"Game {number + 1:,} against {level}"


def _trace(error: BaseException, file: Path) -> str:
    """From the first call in the bot's file."""
    frames = error.__traceback__
    while frames and Path(frames.tb_frame.f_code.co_filename) != file:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
