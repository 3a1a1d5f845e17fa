"""Replays of Nerts."""

import pytest
from typer.testing import CliRunner

from harness.offline_room import OfflineRoom
from solitaire_protocol.table import Result
from solitaire_server.cli import app
from solitaire_server.replays.verify import InvalidReplay, verify_replay
from tests.replays.test_house_rules import bots_replay, exported


async def test_a_round_with_a_head_start_passes_and_no_altered_one_does(tmp_path):
    replay = await bots_replay(1, handicap=[0, 7], game="nerts")
    assert (replay.first_scores, replay.result.reason) == ([-26, -19], "out")
    (file := tmp_path / "replay.json").write_text(replay.model_dump_json())
    assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 0
    for changes in (
        {"first_scores": [0, 7]},
        {"first_scores": [-27, -19]},
        {"first_scores": [-26]},
        {"format": 1},
        {"mode": "turns"},
        {"result": Result(winners=[1 - replay.result.winners[0]], reason="out")},
        {"rules": replay.rules.model_copy(update={"shift": False})},
        {"rules": replay.rules.model_copy(update={"passes": 3})},
    ):
        with pytest.raises(InvalidReplay):
            verify_replay(replay.model_copy(update=changes))


async def test_six_seats_that_shift_resign_leave_and_stall_pass():
    table = OfflineRoom("race", deal=None, seats=6, game="nerts").start().play("resign", 5)
    table.away_since[4] = table.now
    table.wait(60)
    for seat in range(4):
        table.play("draw stuck", seat)
    replay = await exported(table.wait(120).log)
    assert (replay.result.reason, replay.steps[-1].shifts) == ("stalled", 1)
    verify_replay(replay)
