"""A request asks the same of the store however much is in it, and a damaged record costs only itself."""

import pytest

from harness.population import add_games, add_rated_players
from solitaire_server.players import keys
from solitaire_server.players.results import GAMES_ON_A_PAGE
from solitaire_server.store import SetRecord
from tests.support.clients import refusal
from tests.support.clock import ManualClock
from tests.support.stores import StoreUse


@pytest.fixture
async def node(serve, store_url):
    return await serve(store=store_url, clock=ManualClock())


async def test_the_leaderboard_shows_ones_own_place_at_a_cost_that_does_not_grow(node, connect):
    ada, store = await connect(node, name="Ada"), node.app.store
    await add_games(store, ada.welcome.player, 10)
    await node.app.leaderboard.update(ada.welcome.player)
    use, costs, ratings = StoreUse(store), [], []
    for numbers in (range(60), range(60, 1500)):
        ratings += await add_rated_players(store, numbers)
        node.app.leaderboard.top.invalidate()
        costs.append(await use.of(ada.ask("leaders")))
    board = await ada.ask("leaders")
    assert [leader.rating for leader in board.leaders] == sorted(ratings, reverse=True)[:50]
    assert (board.own.name, board.players) == ("Ada", 1501)
    assert board.own.place == 1 + sum(rating > board.own.rating for rating in ratings) > 50
    (few_calls, few_bytes), (many_calls, many_bytes) = costs
    assert many_calls == few_calls
    assert many_bytes < 1.1 * few_bytes


async def test_statistics_and_a_page_of_history_cost_no_more_after_many_games(node, connect):
    store, costs = node.app.store, []
    use = StoreUse(store)
    for count in (500, 2000):
        ada = await connect(node)
        await add_games(store, ada.welcome.player, count)
        costs.append(
            [await use.of(ada.ask(kind, **page)) for kind, page in [("statistics", {}), ("history", {"page": 2})]]
        )
    for (few_calls, few_bytes), (many_calls, many_bytes) in zip(*costs, strict=True):
        assert many_calls == few_calls
        assert many_bytes < 1.1 * few_bytes
    whole, second, last = [await ada.ask("history", **page) for page in ({}, {"page": 2}, {"page": 99})]
    assert second.games == whole.games[GAMES_ON_A_PAGE : 2 * GAMES_ON_A_PAGE]
    assert (len(whole.games), last.page, last.pages, last.games[-1]) == (2000, 40, 40, whole.games[-1])


@pytest.mark.parametrize("damage", ['{"format":1,"na', "", '{"format":3}'])
async def test_a_damaged_player_alone_is_missing_from_the_leaderboard(node, connect, caplog, damage):
    await add_rated_players(node.app.store, range(5))
    ada = await connect(node)
    first, second, *others = (await ada.ask("leaders")).leaders
    await node.app.store.write(SetRecord(keys.profile(first.player), "identity", damage))
    await node.app.store.write(SetRecord(keys.totals(second.player), "rating", damage))
    node.app.leaderboard.top.invalidate()
    assert (await ada.ask("leaders")).leaders == others
    assert first.player in caplog.text
    assert second.player in caplog.text


@pytest.mark.parametrize("key", ["count", "rating", "races", "klondike 1 0 0"])
async def test_damaged_totals_are_worked_out_again(node, connect, caplog, key):
    ada, store = await connect(node), node.app.store
    await add_games(store, ada.welcome.player, 20)
    before = await ada.ask("statistics", id=1)
    assert await store.get(keys.totals(ada.welcome.player), key)
    await store.write(SetRecord(keys.totals(ada.welcome.player), key, "{"))
    assert await ada.ask("statistics", id=1) == before
    assert repr(key) in caplog.text
    assert await store.get(keys.totals(ada.welcome.player), key) != "{"


async def test_a_damaged_game_or_log_alone_is_missing_from_a_history(node, connect, caplog):
    ada, store = await connect(node), node.app.store
    await add_games(store, player := ada.welcome.player, 3)
    latest, *others = (await ada.ask("history")).games
    await store.write(SetRecord(keys.games(player), latest.room, "{"), SetRecord(keys.open_games(player), "X", "?"))
    assert [(await ada.ask("history", **page)).games for page in ({}, {"page": 1})] == [others] * 2
    assert latest.room in caplog.text
    await store.write(SetRecord(keys.profile(player), "identity", "{"))
    assert (await refusal(connect(node, token=ada.welcome.token))).key == "refusal-unreadable"
    assert "'identity'" in caplog.text
