import json

import pytest
from typer.testing import CliRunner

from harness.offline_room import OfflineRoom
from solitaire_server.cli import app

PATIENT = ("--seconds", "60")


def solve(*arguments):
    return CliRunner().invoke(app, ["solve", *arguments])


def answers(*arguments):
    return [json.loads(line) for line in solve(*arguments, "--json").stdout.splitlines()]


@pytest.mark.parametrize("draw", [1, 3])
def test_the_moves_of_a_winnable_deal_win_it(draw):
    [answer] = answers("2", "--draw", str(draw), *PATIENT)
    assert (answer["deal"], answer["verdict"]) == (2, "winnable")
    offline = OfflineRoom(deal=2, draw=draw)
    for step in answer["moves"].split():
        if not offline.result:
            offline.play(step)
    assert offline.result == ([0], "out")


@pytest.mark.parametrize("name", ["freecell", " Free Cell "])
def test_freecell_is_solved_by_microsofts_numbers(name):
    won, lost, last = answers("617", "781,948", "2147483647", "--game", name, *PATIENT)
    assert OfflineRoom(deal=617, game="freecell").play_out(won["moves"].split()).result == ([0], "out")
    assert (lost, last["verdict"]) == ({"deal": 781_948, "verdict": "unwinnable", "moves": ""}, "winnable")


def test_a_deal_that_is_lost_or_undecided_has_no_moves():
    assert answers("103", *PATIENT) == [{"deal": 103, "verdict": "unwinnable", "moves": ""}]
    assert answers("18", "--seconds", "1e-9") == [{"deal": 18, "verdict": "unknown", "moves": ""}]


def test_deals_are_read_as_people_write_them():
    found = answers("#1,234", " 7, ", "1-3", "#999 - #1,000", "4294967295", "--seconds", "1e-9")
    assert [answer["deal"] for answer in found] == [1234, 7, 1, 2, 3, 999, 1000, 4294967295]


def test_without_json_there_is_a_table_and_a_count():
    _, won, lost, count = solve("1", "103", *PATIENT).stdout.splitlines()
    assert won.split()[:2] == ["#1", "winnable"]
    assert lost.split()[:2] == ["#103", "unwinnable"]
    assert count == "1 winnable, 1 unwinnable, 0 unknown."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1 seven", "'seven' is not a deal number"),
        ("1,2,3", "'1,2,3' is not a deal number"),
        ("0", "deals run from 1 to 4,294,967,295"),
        ("4294967296", "deals run from 1 to 4,294,967,295"),
        ("9-3", "Try 3-9"),
        ("1-4000000000", "more than 100,000 deals"),
        ("1 --draw 2", "--draw: '2'"),
        ("1 --game golf", "--game: 'golf' is not a game"),
        ("1 --game Spider", "--game: 'Spider' has no solver"),
        ("1 --game freecell --draw 3", "--draw: FreeCell has no stock"),
        ("2147483648 --game freecell", "deals run from 1 to 2,147,483,647"),
        ("1 --seconds soon", "--seconds: 'soon'"),
        ("1 --seconds 0", "--seconds: '0'"),
        ("1 --seconds nan", "--seconds: 'nan'"),
    ],
)
def test_bad_input_is_named_in_one_line_before_any_work(arguments, cause):
    ended = solve(*arguments.split(), "--json")
    [line] = ended.output.splitlines()
    assert ended.exit_code == 1
    assert cause in line
