"""Who is on a day's list, with what time, and what that costs."""

import asyncio
from datetime import timedelta

import pytest

from harness.population import add_daily_wins
from harness.winning_lines import play_line
from solitaire_server.lobby.daily_help import MOST_ROOMS, Notes, notes
from solitaire_server.lobby.daily_list import DailyList, claims
from solitaire_server.node import run_node
from solitaire_server.players import identity, keys
from solitaire_server.runtime.rebuild import load_room
from solitaire_server.runtime.runner import RoomRunner
from solitaire_server.settings import Settings
from solitaire_server.store import Head, SetRecord, Unavailable
from tests.support.clients import refusal
from tests.support.daily import DAY, DEAL, DRAW, LINE, begin, listed, open_daily, publish, win
from tests.support.stores import StoreUse, all_text, uncounted
from tests.support.waiting import eventually


async def fail(*arguments):
    raise Unavailable


async def hold_up_draining(node, player):
    """A node that stops waits a moment for a command that is under way, while the other players are gone already."""
    is_searching = asyncio.Event()

    async def search_for_ever(job):
        is_searching.set()
        await asyncio.Future()

    node.app.pool.run = search_for_ever
    await player.socket.send('{"type": "create", "id": 1, "mode": "solo", "daily": "2029-12-01"}')
    await is_searching.wait()


@pytest.fixture
async def node(serve, store_url, clock):
    node = await serve(store=store_url, clock=clock)
    await publish(node)
    return node


@pytest.fixture
async def ada(node, connect):
    return await connect(node, name="Ada")


async def test_the_time_runs_from_the_first_move_through_every_pause(node, ada, clock, connect):
    room = await open_daily(ada)
    clock.advance(7)
    await play_line(ada, LINE[:1])
    clock.advance(1)
    await ada.ask("away")
    clock.advance(10)
    await ada.ask("away", away=False)
    watcher = await connect(node)
    await watcher.join(room, "spectator")
    await ada.close()
    await watcher.until(lambda: watcher.snapshot.clock.since is None)
    clock.advance(100)
    await ada.reconnect()
    placing = await win(ada)
    assert (ada.snapshot.clock.elapsed, placing.win.milliseconds, placing.win.place) == (1000, 111_000, 1)
    assert (await refusal(watcher.ask("place"))).code == "not_seated"


async def test_the_time_for_which_the_server_was_down_is_not_counted(serve, connect, clock, store_url):
    async with run_node(Settings(port=0, store=store_url), clock) as stopping:
        await publish(stopping)
        await begin(ada := await connect(stopping))
        clock.advance(4)
        await play_line(ada, LINE[1:2])
        await hold_up_draining(stopping, await connect(stopping))
    clock.advance(300)
    await ada.reconnect((await serve(store=store_url, clock=clock)).ws_url)
    clock.advance(2)
    assert (await win(ada)).win.milliseconds == 6000


async def test_the_time_for_which_the_store_was_down_is_not_counted(node, ada, clock, monkeypatch):
    await begin(ada)
    with monkeypatch.context() as outage:
        for call in ("append", "read", "check_in"):
            outage.setattr(node.app.store, call, fail)
        assert (await refusal(ada.ask("draw"))).code == "unavailable"
        clock.advance(300)
    await play_line(ada, LINE[1:2])
    clock.advance(2)
    assert (await win(ada)).win.milliseconds == 2000


async def test_opening_the_deal_spends_nothing_however_often(ada):
    for _ in range(2 * MOST_ROOMS):
        await open_daily(ada)
        await ada.ask("away")
        await ada.ask("resign")
    await ada.create("solo", deal=DEAL)
    await ada.ask("forget")
    await open_daily(ada)
    assert (await ada.ask("place")).stake == "here"
    assert (await win(ada)).win


@pytest.mark.parametrize("failing", ["append", "swap", "get"])
async def test_a_create_or_a_move_that_fails_in_an_outage_spends_nothing(node, ada, monkeypatch, failing):
    await open_daily(ada)
    with monkeypatch.context() as outage:
        outage.setattr(node.app.store, failing, fail)
        assert (await refusal(ada.ask("draw"))).code == "unavailable"
        if failing != "swap":
            assert (await refusal(open_daily(ada))).code == "unavailable"
    await open_daily(ada)
    assert (await win(ada)).win


async def test_an_attempt_must_be_begun_on_its_day_and_may_end_after_it(node, ada, clock, connect):
    bo = await connect(node)
    await begin(ada)
    await open_daily(bo)
    clock.advance(86_400)
    assert [(await player.ask("place")).stake for player in (ada, bo)] == ["here", None]
    assert ((await win(ada)).win.milliseconds, (await win(bo)).unlisted) == (86_400_000, "late")


async def test_an_ordinary_move_asks_the_store_for_nothing_but_its_append(node, ada, monkeypatch):
    # The heartbeat that follows a join may overlap the move. It then finds that the log has grown, and reads it.
    monkeypatch.setattr(RoomRunner, "_heartbeat", uncounted(RoomRunner._heartbeat))
    use = StoreUse(node.app.store)
    for options in ({}, {"deal": DEAL + 1}):
        room = (await ada.create("solo", **options)).room
        for _ in range(2):
            await ada.ask("ping")
            calls, _ = await use.of(ada.ask("draw"))
            assert calls.keys() == {"append"}
            await ada.join(room)
    await begin(ada)
    calls, _ = await use.of(ada.ask("draw"))
    assert calls.keys() == {"append"}


async def test_ones_own_place_is_shown_at_a_cost_that_does_not_grow(node, ada):
    store, costs, times = node.app.store, [], []
    await DailyList(store, DAY, DRAW).enter(ada.welcome.player, 500_000, 99)
    use = StoreUse(store)
    for numbers in (range(50), range(50, 1500)):
        times += await add_daily_wins(store, DAY, DRAW, numbers)
        costs.append(await use.of(ada.ask("daily", draw=DRAW)))
    calendar = await ada.ask("daily", draw=DRAW)
    assert [(each.place, each.milliseconds) for each in calendar.best] == list(enumerate(sorted(times)[:10], 1))
    assert (calendar.own.name, calendar.own.moves, calendar.players) == ("Ada", 99, 1501)
    assert calendar.own.place == 1 + sum(time < 500_000 for time in times) > 10
    (few_calls, few_bytes), (many_calls, many_bytes) = costs
    assert many_calls == few_calls
    assert many_bytes < 1.1 * few_bytes


async def test_fewer_moves_break_a_tie_equal_results_share_a_place_and_names_are_the_latest(node, ada, connect):
    bo, cy = await connect(node, name="Bo"), await connect(node, name="Cy")
    for player, moves in ((ada, 101), (bo, 100), (cy, 100)):
        await DailyList(node.app.store, DAY, DRAW).enter(player.welcome.player, 9000, moves)
    await ada.ask("rename", name="Augusta")
    best = (await bo.ask("daily", draw=DRAW)).best
    assert sorted((each.place, each.name) for each in best) == [(1, "Bo"), (1, "Cy"), (3, "Augusta")]


async def test_a_damaged_identity_alone_is_missing(node, ada, caplog):
    await add_daily_wins(node.app.store, DAY, DRAW, range(12))
    first, *others = (await ada.ask("daily", draw=DRAW)).best
    await node.app.store.write(SetRecord(keys.profile(first.player), identity.KEY, "{"))
    *same, next_best = (await ada.ask("daily", draw=DRAW)).best
    assert (same, next_best.place) == (others, 11)
    assert first.player in caplog.text


@pytest.mark.parametrize(("collection", "key"), [(notes, str(DEAL)), (claims, f"{DAY}:{DRAW}")])
async def test_a_damaged_attempt_alone_is_skipped(node, ada, connect, caplog, collection, key):
    bo, store = await connect(node, name="Bo"), node.app.store
    await store.write(SetRecord(collection(ada.welcome.player), key, "{"))
    for player in (ada, bo):
        await open_daily(player)
    assert [(await win(player)).unlisted for player in (ada, bo)] == ["damaged", None]
    assert await listed(ada) == [("Bo", 0)]
    assert await store.get(collection(ada.welcome.player), key) == "{"
    assert collection(ada.welcome.player) in caplog.text


async def test_the_feed_lists_a_win_once_and_not_after_a_deletion(node, ada):
    code = await open_daily(ada)
    await win(ada)
    room = node.registry.runners[code].replica.room
    assert not await node.app.dailies.record(room)
    await ada.ask("forget")
    await node.app.store.clear(claims(ada.welcome.player))
    await node.app.store.clear(notes(ada.welcome.player))
    assert not await node.app.dailies.record(room)
    assert await listed(ada) == []


async def test_a_failover_that_loses_an_entry_after_the_win_is_not_taken_for_a_deletion(node, ada):
    code = await open_daily(ada)
    await win(ada)
    await ada.reconnect()
    store, room = node.app.store, await load_room(node.app.store, code)
    lines = await store.read(code)
    await store.rewrite(code, Head(len(lines), lines[-1].tag), lines[:-1])
    await store.clear(claims(ada.welcome.player))
    assert await node.app.dailies.record(room)
    assert len(await listed(ada)) == 1


async def test_deleting_leaves_a_year_of_lists_and_keeps_only_what_guards_today(node, ada):
    store, player = node.app.store, ada.welcome.player
    await open_daily(ada)
    await win(ada)
    lists = [DailyList(store, DAY - timedelta(back), draw) for back in range(1, 366) for draw in (1, 3)]
    await asyncio.gather(*(daily_list.enter(player, 1000, 100) for daily_list in lists))
    await store.write(*(SetRecord(notes(player), str(1000 + number), Notes().write()) for number in range(len(lists))))
    await ada.ask("forget")
    assert not any(await asyncio.gather(*(each.players() for each in (*lists, DailyList(store, DAY, DRAW)))))
    assert (list(await store.records(claims(player))), list(await store.records(notes(player)))) == (
        [f"{DAY}:{DRAW}"],
        [str(DEAL)],
    )


async def test_nothing_is_left_of_an_identity_that_expires(node, ada, clock, store_url):
    await open_daily(ada)
    await win(ada)
    await ada.ask("forget")
    await ada.close()
    clock.advance(3650 * 86_400)

    async def is_gone():
        clock.advance(600)
        return ada.welcome.player not in await all_text(store_url)

    assert await eventually(is_gone)
