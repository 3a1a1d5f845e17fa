"""After `forget`, nothing has the player's name."""

import asyncio

import pytest

from solitaire_server.players import keys
from solitaire_server.replays.verify import verify_replay
from solitaire_server.store import Head, Unavailable
from tests.support.clients import begin_game, refusal
from tests.support.clock import ManualClock
from tests.support.rated import beat, matched
from tests.support.stores import all_text
from tests.support.waiting import eventually

NAME = "Zenobia"


async def give_up_a_deal(player):
    room = (await player.create("solo")).room
    await player.ask("draw")
    await player.ask("resign")
    return room


async def test_the_name_is_left_nowhere_and_rivals_keep_their_games(serve, connect, store_url):
    node = await serve(store=store_url, clock=(clock := ManualClock()))
    ada, bo, cy = [await connect(node, name=name) for name in (NAME, "Bo", "Cy")]
    own = [await give_up_a_deal(ada), (await ada.create("race", bot="easy")).room]
    own += [(await ada.create("solo")).room for _ in range(10)]  # More than are remembered as unfinished.
    called_off = await matched(ada, bo)
    await eventually(lambda: clock.advance(5) or node.registry.runners.get(called_off))
    await bo.join(called_off)
    await bo.until(lambda: bo.snapshot.result)
    rated = await beat(bo, ada)
    await asyncio.gather(ada.ask("rematch"), bo.ask("rematch"))
    await bo.until(lambda: bo.snapshot.next_room)
    await begin_game(cy, [ada, bo], "race", seats=3)
    assert NAME in await all_text(store_url)

    after = await ada.ask("forget")
    assert (after.solo, after.races.played, after.races.rating) == ([], 0, 1500)
    assert NAME not in await all_text(store_url)
    assert [(await refusal(bo.join(room, "spectator"))).code for room in own] == ["no_such_room"] * len(own)
    await cy.until(lambda: [seat.name for seat in cy.snapshot.seats] == ["Cy", "Anonymous", "Bo"])
    [game] = (await bo.ask("history")).games
    assert (game.rivals, game.rating.points) == (["Anonymous"], 41)
    assert [leader.name for leader in (await bo.ask("leaders")).leaders] == ["Bo"]
    replay = (await bo.ask("replay", room=rated)).replay
    verify_replay(replay)
    assert {seat.name for seat in replay.seats} == {"Bo", "Anonymous"}
    assert ada.welcome.player not in replay.model_dump_json()


async def test_a_rivals_record_loses_the_name_after_the_log_has_expired(serve, connect, start_race):
    node = await serve()
    ada, bo, _ = await start_race([node])
    await ada.ask("resign")
    await ada.ask("statistics")
    lines = await node.app.store.read(room := ada.snapshot.room)
    await node.app.store.rewrite(room, Head(len(lines), lines[-1].tag), [])
    await ada.ask("forget")
    assert [game.rivals for game in (await bo.ask("history")).games] == [["Anonymous"]]


async def test_a_room_that_is_open_on_another_node_shows_the_anonymous_seat(serve_pair, start_race):
    ada, bo, watcher = await start_race(await serve_pair())
    await ada.ask("resign")
    await ada.ask("forget")
    for other in (bo, watcher):
        await other.until(lambda other=other: other.snapshot.seats[0].name == "Anonymous")
    assert (await refusal(ada.ask("rematch"))).key == "refusal-deleted"


async def test_no_other_device_writes_the_name_back(serve, connect, store_url):
    node = await serve(store=store_url)
    laptop = await connect(node, name=NAME)
    phone = await connect(node, token=laptop.welcome.token)
    name = (await laptop.ask("forget")).name
    assert (await phone.create("solo")).seats[0].name == name
    assert (await connect(node, token=laptop.welcome.token, name=NAME)).welcome.name == name
    assert NAME not in await all_text(store_url)


@pytest.mark.parametrize("rewrites_made", [0, 1])
async def test_another_node_finishes_a_deletion_that_was_cut_short(serve, connect, redis_url, rewrites_made):
    clock = ManualClock()
    doomed, other = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    ada, bo = await connect(doomed, name=NAME), await connect(other)
    await beat(ada, bo)
    await give_up_a_deal(ada)
    store, allowed = doomed.app.store, iter(range(rewrites_made))
    rewrite = store.rewrite

    async def rewrite_or_die(*arguments):
        if next(allowed, None) is None:
            await store.close()
            raise Unavailable
        return await rewrite(*arguments)

    store.rewrite = rewrite_or_die
    assert (await refusal(ada.ask("forget"))).code == "unavailable"

    async def is_done():
        clock.advance(1)
        return not await other.app.store.count("deletions")

    await eventually(is_done)
    assert NAME not in await all_text(redis_url)
    assert await other.app.store.records(keys.games(ada.welcome.player)) == {}
    assert len((await bo.ask("leaders")).leaders) == 1
