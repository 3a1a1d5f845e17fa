"""Every game, turns and a race for four, over real sockets."""

import pytest

from harness.offline_room import NAMES
from harness.winning_lines import FAMILY, SHORTEST, play_line
from solitaire_server.replays.verify import verify_replay
from tests.support.clients import agree, begin_game, refusal
from tests.support.clock import ManualClock

FRIENDLY = {"deal": SHORTEST["deal"], "rules": {"draw": SHORTEST["draw"]}}


@pytest.fixture
def seat(connect):
    async def seat(node, mode, seats, **options):
        players = host, *guests = [await connect(node, name=name) for name in NAMES[:seats]]
        await begin_game(host, guests, mode, seats=seats, **options)
        return players

    return seat


async def check_replay(client):
    verify_replay((await client.ask("replay", room=client.snapshot.room)).replay)


async def test_every_game_is_won_from_a_real_deal_and_is_counted_by_itself(serve, connect):
    ada, played = await connect(await serve()), []
    for game in FAMILY.values():
        played.append((await ada.create("solo", deal=game["deal"], rules=game["rules"])).rules)
        await play_line(ada, game["moves"])
        assert (game["name"], ada.snapshot.result.winners, ada.snapshot.result.reason) == (game["name"], [0], "out")
        await check_replay(ada)
    counted = {summary.rules: (summary.played, summary.won) for summary in (await ada.ask("statistics")).solo}
    assert counted == dict.fromkeys(played, (1, 1))


@pytest.mark.parametrize(
    ("mode", "rules", "message"),
    [
        ("race", {"game": "spider"}, "rules.game: spider is played solo."),
        ("solo", {"game": "canfield", "draw": 1}, "rules.draw: canfield cannot be played that way."),
        ("solo", {"game": "freecell", "scoring": "vegas"}, "rules.scoring: freecell cannot be played that way."),
        ("solo", {"suits": 2}, "rules.suits: klondike cannot be played that way."),
    ],
)
async def test_an_option_of_another_game_is_refused_by_name(serve, connect, mode, rules, message):
    assert (await refusal((await connect(await serve())).create(mode, rules=rules))).message == message


async def test_a_game_in_turns_is_won_against_a_rival_who_only_draws(serve, seat):
    ada, bo = await seat(await serve(), "turns", 2, **FRIENDLY)
    for step in SHORTEST["moves"]:
        if ada.snapshot.turn == 1:
            await bo.ask("draw")
            await agree(ada, bo)
        await play_line(ada, [step])
    assert (ada.snapshot.result.winners, ada.snapshot.scores) == ([0], [52, 0])
    await check_replay(ada)
    assert [(await player.ask("statistics")).races.won for player in (ada, bo)] == [1, 0]


async def test_a_turn_runs_out_on_the_servers_clock(serve, seat):
    clock = ManualClock()
    ada, bo = await seat(await serve(clock=clock), "turns", 2, **FRIENDLY)
    assert (await refusal(bo.ask("draw"))).message == "It is not your turn."
    clock.advance(90)
    await bo.until(lambda: bo.snapshot.turn == 1)
    await bo.ask("draw")
    assert ((await ada.reconnect()).turn, ada.snapshot.clock.deadline) == (0, clock.now() + 90_000)
    clock.advance(90)
    await bo.until(lambda: bo.snapshot.result)
    assert (bo.snapshot.result.winners, bo.snapshot.result.reason) == ([1], "abandoned")
    await check_replay(bo)


async def test_a_race_for_four_goes_on_without_those_who_resign_or_leave_and_is_played_again(serve, seat):
    players = ada, bo, cy, di = await seat(await serve(), "race", 4, **FRIENDLY)
    await ada.ask("resign")
    await bo.close()
    await play_line(di, SHORTEST["moves"])
    await bo.reconnect()
    await agree(*players)
    assert (cy.snapshot.result.winners, cy.snapshot.scores) == ([3], [0, 0, 0, 52])
    await check_replay(cy)
    races = [(await player.ask("statistics")).races for player in players]
    assert [(race.played, race.won) for race in races] == [(1, 0), (1, 0), (1, 0), (1, 1)]
    for player in players:
        await player.ask("rematch")
    await cy.until(lambda: cy.snapshot.next_room)
    again = await cy.join(cy.snapshot.next_room)
    assert (again.seat, again.series) == (2, [0, 0, 0, 1])
