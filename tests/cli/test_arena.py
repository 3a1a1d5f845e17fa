"""`double-solitaire arena`, with real worker processes."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from solitaire_server.cli import app
from solitaire_server.cli.arena import wilson_interval

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"
RANDOM = """
import random
from solitaire_protocol.moves import legal_moves

class Dice:
    def __call__(self, room):
        print("thinking")
        assert room.seeds is room.deal is None and not any(room.piles["0.stock"] + room.piles["1.stock"])
        return random.choice(list(set(legal_moves(room))))
"""


def run(bot, flags=""):
    usual = ["--against", "easy", "--games", "2", "--workers", "1"]
    return CliRunner().invoke(app, ["arena", str(bot), *usual, *flags.split()])


@pytest.fixture
def write(tmp_path):
    def write(source):
        (file := tmp_path / "mine.py").write_text(source)
        return file

    return write


def test_the_example_wins_or_loses_by_its_pace():
    fast, slow = (json.loads(run(EXAMPLE, f"--games 6 --pace {pace} --json").stdout) for pace in (0.3, 10))
    assert fast["won"] > fast["lost"]
    assert slow["won"] < slow["lost"]
    assert sum(fast["endings"].values()) == fast["won"] + fast["tied"] + fast["lost"] == 6


def test_a_seed_repeats_a_random_bots_games_on_any_number_of_workers(write):
    bot = f"{write(RANDOM)}:Dice"
    one, two, other = (
        run(bot, f"--game Nerts --seats 3 --against hard --games 4 --json {flags}").stdout
        for flags in ("", "--workers 2", "--seed 1")
    )
    assert json.loads(one) == json.loads(two) != json.loads(other)


def test_a_bot_that_only_draws_finishes_its_games_and_is_told(write):
    result = run(write("from solitaire_protocol.moves import DRAW\nchoose = lambda room: DRAW"), "--mode turns")
    assert result.stdout.splitlines()[1].split()[:4] == ["easy", "0", "0", "2"]
    assert "Endings: 2 blocked.\nIn 2 of 2 games the bot made no progress" in result.stdout


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def choose(room):\n    return 1 / 0", ["Game 1 against easy", 'mine.py", line 2', "ZeroDivisionError"]),
        ("def choose(room):\n    return 'up'", ["Game 1 against easy: The bot chose 'up', but the legal moves were"]),
        ("def choose(room):\n    while True: pass", ["had not ended after 1 s"]),
        ("def choose(room)", ["could not be loaded", "SyntaxError"]),
        ("def pick(room): ...", ["no function or class called 'choose'"]),
    ],
    ids=["raises", "illegal", "hangs", "does not load", "misnamed"],
)
def test_a_broken_bot_is_explained(write, source, words):
    result = run(write(source), "--timeout 1" if "while" in source else "")
    assert result.exit_code == 1
    assert all(word in result.output for word in words), result.output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--against easy,best", "--against: 'best' is not one of easy, medium, hard."),
        ("--games 0", "--games: '0' is not a whole number from 1 to 1,000,000."),
        ("--pace nan", "--pace: 'nan' is not a number from 0.025 to 10."),
        ("--game nerts --mode turns", "--mode: "),
        ("--game nerts --draw 1", "--draw: "),
    ],
)
def test_a_bad_option_is_named(flags, cause):
    result = run(EXAMPLE, flags)
    assert result.exit_code == 1
    assert result.output.startswith(f"double-solitaire: {cause}")


def test_the_interval_is_wilsons():
    assert [wilson_interval(wins, 10) for wins in (0, 5, 10)] == [(0, 0.2775), (0.2366, 0.7634), (0.7225, 1)]
