"""What the server makes of solo commands that were played ahead of it."""

import json

import pytest

from harness.offline_room import OfflineRoom
from harness.winning_lines import play_line
from solitaire_server.replays.verify import verify_replay
from tests.support.clients import refusal
from tests.support.daily import DEAL, DRAW, LINE, listed, open_daily, publish, win


async def test_a_command_for_another_position_is_refused(serve, connect):
    player = await connect(await serve())
    await player.create("solo", deal=1)
    await player.ask("draw", moves=0)
    for command, moves in [("draw", 0), ("draw", 2), ("resign", 0)]:
        assert (await refusal(player.ask(command, moves=moves))).key == "refusal-out-of-step"
    assert (player.snapshot.moves, player.snapshot.phase, player.snapshot.offline) == (1, "playing", False)


def test_the_clients_clock_can_put_the_games_forward_and_never_back():
    table = OfflineRoom(timed=True).play([{"type": "draw", "offline_at": 40_000}])
    assert (table.seen.offline, table.seen.clock.elapsed, table.seen.scored_at) == (True, 40_000, 40)
    table.wait(20).play([{"type": "resign", "offline_at": 1}])
    assert (table.seen.clock.elapsed, table.seen.clock.since) == (60_000, None)
    assert table.rebuilt().offline
    assert [json.loads(line).get("format") for line in table.log] == [None, 2, 2]


@pytest.mark.parametrize("timed", [False, True])
async def test_an_offline_win_counts_but_sets_nothing_that_depends_on_its_time(serve, connect, clock, timed):
    player = await connect(await serve(clock=clock))
    room = (await player.create("solo", deal=DEAL, rules={"draw": DRAW, "timed": timed})).room
    await offline_move(player, 95_000)
    await play_line(player, LINE[1:])
    [summary] = (await player.ask("statistics")).solo
    assert (summary.won, summary.streak, summary.best_time) == (1, 1, None)
    assert summary.best_score == (None if timed else player.snapshot.scores[0])
    assert [(game.offline, game.milliseconds) for game in summary.recent] == [(True, 95_000)]
    replay = (await player.ask("replay", room=room)).replay
    assert replay.steps[0].elapsed == 95_000
    verify_replay(replay)


async def test_an_offline_daily_is_won_but_not_listed(serve, connect, clock):
    node = await serve(clock=clock)
    await publish(node)
    player = await connect(node)
    await open_daily(player)
    await offline_move(player, 0)
    assert (await player.ask("place")).stake is None
    assert (await win(player)).unlisted == "offline"
    assert await listed(player) == []
    assert (await player.ask("daily", draw=DRAW)).streak == 1


async def offline_move(player, at):
    """The first of the winning line."""
    fields = {"type": "draw"} if LINE[0] == "draw" else OfflineRoom(deal=DEAL, draw=DRAW).move(LINE[0], 0)
    await player.ask(fields.pop("type"), offline_at=at, **fields)
