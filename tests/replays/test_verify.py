import json
from hashlib import sha256
from random import Random

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from harness.offline_room import OfflineRoom
from harness.winning_lines import SHORTEST
from solitaire_protocol.replay import Replay
from solitaire_server.cli import app
from solitaire_server.replays.export import export_replay
from solitaire_server.replays.verify import InvalidReplay, verify_replay
from solitaire_server.store import Line
from tests.support.clients import refusal
from tests.support.random_play import play_at_random


async def replay_of(ending="resign", **game):
    table = OfflineRoom(**game).start()
    for _ in play_at_random(table, Random(1), 80, ("draw", "draw", "undo", "redo")):
        table.wait(1.7)
    table.wait(120) if ending == "stall" else table.play(ending)
    return await exported(table)


async def exported(table):
    return await export_replay("K7QM2X", [Line("", text) for text in table.log])


@pytest.fixture(scope="module")
async def race():
    return (await replay_of(mode="race", deal=None)).model_dump_json()


@pytest.mark.parametrize("game", [{"timed": True}, {"scoring": "vegas"}, {"mode": "race", "ending": "stall"}])
async def test_a_true_replay_passes(game):
    replay = await replay_of(**game)
    assert len(replay.steps) > 20
    verify_replay(Replay.model_validate_json(replay.model_dump_json()))


def leader_leaves():
    table = OfflineRoom("race", SHORTEST["deal"], seats=3).start().play("AD>f")
    table.away_since[0] = table.now
    return table


def turns_run_out():
    table = OfflineRoom("turns").start().wait(90)
    return table.play("draw", table.room.turn).wait(90)


@pytest.mark.parametrize(
    ("game", "fate"),
    [
        (lambda: leader_leaves().play("stuck", 1).play("stuck", 2).wait(60), "left"),
        (lambda: leader_leaves().wait(60).play("stuck", 1).play("stuck", 2), "left"),
        (lambda: leader_leaves().wait(120), "left"),
        (lambda: leader_leaves().play("resign", 1).wait(60).play("claim", 2), "left"),
        (turns_run_out, "timed_out"),
    ],
)
async def test_a_replay_tells_each_fate_and_a_false_one_fails(game, fate):
    replay = await exported(game())
    assert fate in replay.fates
    verify_replay(replay)
    with pytest.raises(InvalidReplay):
        verify_replay(replay.model_copy(update={"fates": ["resigned" if told else None for told in replay.fates]}))


async def test_a_timed_game_that_the_first_release_gave_up_without_a_charge_passes():
    table = OfflineRoom(deal=SHORTEST["deal"], timed=True).play("AD>f").wait(30)
    table.store(replace(table.decide("resign"), tally=None))
    replay = await exported(table)
    verify_replay(replay.model_copy(update={"fates": []}))
    with pytest.raises(InvalidReplay, match="scores"):
        verify_replay(replay)


def cards_in(fields):
    piles = [*fields["first_piles"].values(), *fields["last_piles"].values()]
    holders = piles + [transfer for step in fields["steps"] for transfer in step["transfers"]]
    return [(holder["cards"], index) for holder in holders for index in range(len(holder["cards"]))]


def test_changing_any_one_card_fails(race):
    fields = json.loads(race)
    for cards, index in Random(1).sample(cards_in(fields), 60):
        true = cards[index]
        cards[index] = ("2" if true[0] == "3" else "3") + true[1:]
        with pytest.raises(InvalidReplay):
            verify_replay(Replay.model_validate(fields))
        cards[index] = true


def test_dropping_or_redirecting_any_one_move_fails(race):
    for index in range(len(json.loads(race)["steps"])):
        fields = json.loads(race)
        step = fields["steps"][index]
        if index % 2 and step["transfers"]:
            step["transfers"][0]["to"] = "0.t0" if step["transfers"][0]["to"] != "0.t0" else "0.t1"
        else:
            del fields["steps"][index]
        with pytest.raises(InvalidReplay):
            verify_replay(Replay.model_validate(fields))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: "[]", "not a replay"),
        (lambda text: text.replace('"format":1', '"format":3'), "newer format 3"),
        (lambda text: text.replace('"elapsed":', '"lapsed":', 1), "'steps.0.elapsed'"),
        (lambda text: text.replace('"seeds":["', '"seeds":["0'), "hash that was published"),
        (lambda text: text.replace('"winners":[1]', '"winners":[0]'), "The result is not"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_file(race, tmp_path, spoil, cause):
    (file := tmp_path / "replay.json").write_text(spoil(race))
    ended = CliRunner().invoke(app, ["verify", str(file)])
    assert (ended.exit_code, len(ended.output.splitlines())) == (1, 1)
    assert cause in ended.output


async def test_a_race_keeps_the_promise_of_its_hash(serve, start_race, tmp_path):
    ada, _, watcher = await start_race([await serve()])
    promised = watcher.snapshot.seed_hash
    await ada.ask("draw")
    assert watcher.snapshot.seeds is None
    assert (await refusal(watcher.ask("replay", room=ada.snapshot.room))).code == "not_playing"
    assert sha256(" ".join((await ada.ask("resign")).seeds).encode()).hexdigest() == promised
    replay = (await watcher.ask("replay", room=ada.snapshot.room.lower())).replay
    (file := tmp_path / "replay.json").write_text(replay.model_dump_json(indent=2), encoding="utf-16")
    codes = [
        CliRunner().invoke(app, ["verify", str(file), "--hash", seen]).exit_code for seen in (promised.upper(), "0")
    ]
    assert codes == [0, 1]
