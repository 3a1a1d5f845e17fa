"""Replays of games under house rules, as bots play them."""

import pytest
from typer.testing import CliRunner

from harness.offline_room import OfflineRoom
from solitaire_protocol.commands import Options
from solitaire_protocol.table import Result
from solitaire_protocol.versions import can_read
from solitaire_server.bots.arena import play
from solitaire_server.bots.levels import LEVELS
from solitaire_server.cli import app
from solitaire_server.replays.export import export_replay
from solitaire_server.replays.verify import InvalidReplay, verify_replay
from solitaire_server.store import Line


async def exported(texts):
    return await export_replay("K7QM2X", [Line("", text) for text in texts])


async def bots_replay(seed, mode="race", handicap=None, **rules):
    arena = play([LEVELS["hard"], LEVELS["medium"]], seed, mode, Options(**rules), handicap)
    return await exported(entry.write() for entry in arena.log)


@pytest.mark.parametrize("mode", ["race", "turns"])
async def test_bots_finish_under_every_rule_at_once_and_the_replay_passes(mode):
    replays = [await bots_replay(seed, mode, [0, 7], draw=3, shift=True, no_clock=True) for seed in range(3)]
    for replay in replays:
        assert (replay.format, replay.first_scores, can_read(1, replay)) == (2, [0, 7], False)
        verify_replay(replay)
    assert any(step.shifts for replay in replays for step in replay.steps)


async def test_a_house_rule_can_be_neither_added_nor_left_out(tmp_path):
    table = OfflineRoom("race", handicap=[0, 7], draw=3, shift=True).start()
    replay = await exported(table.play("stuck").play("stuck draw resign", 1).log)
    (file := tmp_path / "replay.json").write_text(replay.model_dump_json())
    assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 0
    for changes in (
        {"first_scores": [0, 0]},
        {"first_scores": [0, 41]},
        {"format": 1},
        {"rules": replay.rules.model_copy(update={"shift": False})},
    ):
        with pytest.raises(InvalidReplay):
            verify_replay(replay.model_copy(update=changes))


@pytest.mark.parametrize("comes_back", [False, True])
async def test_shifts_without_one_who_has_left_pass(comes_back):
    table = OfflineRoom("race", seats=3, draw=3, shift=True).start().play("stuck").play("stuck", 1)
    table.away_since[2] = table.now
    table.wait(60).play("stuck").play("stuck", 1)
    if comes_back:
        table.away_since[2] = None
        table.play("draw", 2)
    while not table.result:
        for seat in range(2 + comes_back):
            table.play("stuck", seat)
    replay = await exported(table.log)
    assert [step.action for step in replay.steps if step.shifts] == ["leave", "stuck", "stuck"]
    verify_replay(replay)


async def test_a_pause_takes_no_time_and_leaves_the_replay_in_the_first_format():
    table = OfflineRoom("race").start().wait(5).play([{"type": "pause"}]).wait(600)
    for seat in (0, 1):
        table.play([{"type": "pause", "paused": False}], seat)
    replay = await exported(table.wait(4).play("draw resign").log)
    assert (replay.format, replay.milliseconds) == (1, 6000)
    verify_replay(replay)


@pytest.mark.parametrize("no_clock", [False, True])
async def test_a_rival_cannot_be_counted_out_by_saying_that_they_had_left(no_clock):
    table = OfflineRoom("race", handicap=[0, 7], draw=3, shift=True, no_clock=no_clock).start()
    while not table.play("stuck", 1).play("stuck").result:
        pass
    replay = await exported(table.log)
    steps = [*replay.steps[:-1], replay.steps[-1].model_copy(update={"left": [1]})]
    with pytest.raises(InvalidReplay):
        verify_replay(replay.model_copy(update={"steps": steps, "result": Result(winners=[0], reason="blocked")}))
