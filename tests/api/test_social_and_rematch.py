from harness.winning_lines import SHORTEST, play_line
from tests.support.clients import refusal
from tests.support.clock import ManualClock


async def test_a_rematch_keeps_the_players_the_rules_and_the_tally(serve_pair, start_race, connect):
    nodes = await serve_pair()
    ada, bo, watcher = await start_race(nodes, rules={"draw": 3})
    assert (await refusal(ada.ask("rematch"))).message == "This game is not over yet."
    await ada.ask("resign")
    for racer in (ada, bo):
        await racer.ask("rematch")
    await watcher.until(lambda: watcher.snapshot.next_room)
    room = watcher.snapshot.next_room
    assert (await refusal((await connect(nodes[0])).join(room))).code == "room_full"
    for racer in (bo, ada):
        await racer.join(room)
        await racer.ask("ready")
    await bo.until(lambda: bo.snapshot.phase == "playing")
    assert (bo.snapshot.seat, bo.snapshot.rules.draw, bo.snapshot.series) == (1, 3, [0, 1])
    assert (await bo.ask("resign")).series == [1, 1]


async def test_a_solo_player_leads_spectators_on_from_any_node(serve_pair, connect):
    here, there = await serve_pair()
    ada, watcher = await connect(here), await connect(here)
    old = (await ada.create("solo")).room
    await watcher.join(old, "spectator")
    await ada.ask("resign")
    new = await (await connect(there, token=ada.welcome.token)).create("solo", after=old)
    await watcher.until(lambda: watcher.snapshot.next_room)
    assert watcher.snapshot.next_room == new.room


async def test_spectators_are_led_on_only_from_ones_own_finished_solo_game(serve, start_race):
    node = await serve()
    ada, bo, watcher = await start_race([node])
    await ada.ask("resign")
    race, unfinished = ada.snapshot.room, (await ada.create("solo")).room
    strangers = (await bo.create("solo")).room
    await bo.ask("resign")
    await ada.create("solo", after="ZZZZZZ")
    for room in (race, unfinished, strangers):
        await ada.create("solo", after=room)
        await ada.ask("ping")
        assert (await watcher.join(room, "spectator")).next_room is None


async def test_an_offer_is_withdrawn_when_its_player_goes_elsewhere(serve_pair, start_race):
    clock = ManualClock()
    ada, bo, _ = await start_race(await serve_pair(clock=clock))
    await ada.ask("resign")
    await ada.ask("rematch")
    await ada.create("solo")
    await bo.until(lambda: bo.presence.away_since[0] and bo.snapshot.seats[0].rematch)
    clock.advance(3)
    await bo.until(lambda: not bo.snapshot.seats[0].rematch)


async def test_reactions_reach_everyone_but_not_in_a_flood(serve, start_race):
    clock, heard = ManualClock(), []
    ada, _, watcher = await start_race([await serve(clock=clock)])
    watcher.on_message = lambda message: heard.append(getattr(message, "reaction", None))
    await ada.ask("react", reaction="hello")
    assert (await refusal(ada.ask("react", reaction="wow"))).code == "illegal_move"
    clock.advance(1)
    await ada.ask("react", reaction="oops")
    await watcher.until(lambda: list(filter(None, heard)) == ["hello", "oops"])


async def test_a_finished_race_tells_how_its_scores_came_about(serve, start_race):
    clock = ManualClock()
    ada, bo, _ = await start_race([await serve(clock=clock)], deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
    clock.advance(7)
    first = next(index for index, step in enumerate(SHORTEST["moves"]) if step.endswith(">f"))
    await play_line(bo, SHORTEST["moves"][: first + 1])
    await ada.ask("resign")
    assert [(mark.elapsed, mark.scores) for mark in (await ada.reconnect()).timeline] == [(7000, [0, 1])]
