"""No way of learning today's deal in another room wins a place. That room is on another node."""

import asyncio

import pytest

from harness.winning_lines import play_line
from solitaire_server.lobby.daily_help import MOST_ROOMS, Notes, notes
from tests.support.clients import begin_game
from tests.support.daily import DEAL, DRAW, LINE, begin, listed, open_daily, publish, win


@pytest.fixture
async def nodes(serve, redis_url, clock):
    nodes = [await serve(store=redis_url, clock=clock) for _ in range(2)]
    await publish(nodes[0])
    return nodes


@pytest.fixture
async def tabs(nodes, connect):
    first = await connect(nodes[0], name="Ada")
    return first, await connect(nodes[1], token=first.welcome.token)


async def is_assisted(player):
    games = (await player.ask("history")).games
    return next(game.assisted for game in games if game.room == player.snapshot.room)


async def move_in_a_second_daily_tab(tab):
    await begin(tab)


async def move_under_other_rules(tab):
    await tab.create("solo", deal=DEAL, rules={"draw": 1, "scoring": "vegas"})
    await tab.ask("draw")


async def move_in_another_game_of_the_same_shuffle(tab):
    await tab.create("solo", deal=DEAL, rules={"game": "canfield"})
    await tab.ask("draw")


async def move_after_coming_back(tab):
    await tab.create("solo", deal=DEAL)
    await tab.reconnect()
    await tab.ask("draw")


async def move_in_a_race(tab):
    await begin_game(tab, [], "race", deal=DEAL, bot="easy")
    await tab.ask("draw")


async def take_a_hint(tab):
    await tab.create("solo", deal=DEAL, rules={"draw": DRAW})
    await tab.ask("hint")


async def ask_the_solver(tab):
    await tab.create("solo", deal=DEAL, rules={"draw": DRAW})
    await tab.ask("assess")


async def give_up_and_ask_the_solver(tab):
    await open_daily(tab)
    await tab.ask("resign")
    await tab.ask("assess")


async def give_up_and_see_the_replay(tab):
    room = await open_daily(tab)
    await tab.ask("resign")
    await tab.ask("replay", room=room)


PLAY = [
    move_in_a_second_daily_tab,
    move_under_other_rules,
    move_in_another_game_of_the_same_shuffle,
    move_after_coming_back,
    move_in_a_race,
]
HELP = [take_a_hint, ask_the_solver, give_up_and_ask_the_solver, give_up_and_see_the_replay]


@pytest.mark.parametrize("is_during", [False, True], ids=["before", "during"])
@pytest.mark.parametrize("cheat", PLAY + HELP)
async def test_play_or_help_in_another_room_keeps_a_win_off_the_list(tabs, clock, cheat, is_during):
    ada, other_tab = tabs
    if is_during:
        await begin(ada)
        assert (await ada.ask("place")).stake == "here"
    await cheat(other_tab)
    clock.advance(0.001)
    if not is_during:
        await open_daily(ada)
    assert (await ada.ask("place")).stake != "here"
    assert (await win(ada)).unlisted == ("played_elsewhere" if cheat in PLAY else "helped_elsewhere")
    assert (await listed(ada), await is_assisted(ada)) == ([], is_during or cheat in HELP)


@pytest.mark.parametrize("cheat", [move_in_a_second_daily_tab, take_a_hint, give_up_and_see_the_replay])
async def test_deleting_ones_games_gives_no_attempt_back(tabs, cheat):
    ada, other_tab = tabs
    await cheat(other_tab)
    await ada.ask("forget")
    await open_daily(ada)
    assert (await win(ada)).unlisted
    assert await listed(ada) == []


async def test_a_place_is_won_once_even_if_it_is_deleted(tabs):
    ada, _ = tabs
    await open_daily(ada)
    await win(ada)
    await open_daily(ada)
    assert (await win(ada)).unlisted == "already_listed"
    await ada.ask("forget")
    await open_daily(ada)
    assert ((await win(ada)).unlisted, await listed(ada)) == ("played_elsewhere", [])


async def test_two_first_moves_at_one_instant_spoil_each_other(tabs):
    for tab in tabs:
        await open_daily(tab)
    await asyncio.gather(*(play_line(tab, LINE[:1]) for tab in tabs))
    assert [(await win(tab)).unlisted for tab in tabs] == ["played_elsewhere"] * 2


async def test_watching_a_rival_play_the_same_cards_counts(nodes, tabs, connect):
    (ada, other_tab), bo = tabs, await connect(nodes[0])
    await begin_game(bo, [other_tab], "race", deal=DEAL)
    await bo.ask("draw")
    await open_daily(ada)
    assert (await win(ada)).unlisted == "played_elsewhere"


async def test_help_after_midnight_counts_against_an_attempt_that_is_still_open(tabs, clock):
    ada, other_tab = tabs
    await begin(ada)
    clock.advance(3 * 86_400)
    await take_a_hint(other_tab)
    assert (await win(ada)).unlisted == "helped_elsewhere"


async def test_many_rooms_do_not_push_an_earlier_try_out_of_mind(nodes, tabs):
    ada, other_tab = tabs
    await begin(other_tab)
    for _ in range(2 * MOST_ROOMS):
        await open_daily(ada)
        await asyncio.gather(ada.ask("undo"), return_exceptions=True)
    await open_daily(ada)
    assert (await win(ada)).unlisted == "played_elsewhere"
    assert len((await Notes.get(nodes[0].app.store, notes(ada.welcome.player), str(DEAL))).rooms) == MOST_ROOMS


async def test_an_undo_in_the_attempt_itself_forfeits_the_place(tabs):
    ada, _ = tabs
    await open_daily(ada)
    await ada.ask("draw")
    await ada.ask("undo")
    assert (await ada.ask("place")).stake is None
    await play_line(ada, LINE)
    assert (await ada.ask("place")).unlisted == "assisted"


async def test_what_follows_a_win_does_not_unlist_it_even_if_the_feed_comes_later(nodes, tabs, clock, monkeypatch):
    ada, other_tab = tabs
    await open_daily(ada)
    await open_daily(other_tab)
    await asyncio.gather(other_tab.ask("undo"), return_exceptions=True)

    async def leave_in_the_feed(room):
        """As a node does that dies."""

    with monkeypatch.context() as patch:
        patch.setattr(nodes[0].app.history, "count", leave_in_the_feed)
        await play_line(ada, LINE)
        clock.advance(0.001)
        await other_tab.ask("draw")
        await give_up_and_see_the_replay(other_tab)
    assert (await ada.ask("place")).win.place == 1
    assert (await listed(ada), await is_assisted(ada)) == ([("Ada", 0)], False)


async def test_another_room_on_the_deal_is_told_while_it_can_forfeit_a_place(tabs):
    ada, other_tab = tabs

    async def stakes():
        return [(await tab.ask("place")).stake for tab in tabs]

    await other_tab.create("solo", deal=DEAL + 1)
    await open_daily(ada)
    assert await stakes() == ["here", None]
    await other_tab.create("solo", deal=DEAL, rules={"draw": DRAW})
    assert await stakes() == ["here", "elsewhere"]
    await open_daily(other_tab)
    assert await stakes() == ["here", "here"]
    await ada.ask("draw")
    assert await stakes() == ["here", "elsewhere"]
    await ada.ask("resign")
    assert await stakes() == [None, None]
    await other_tab.create("solo", deal=DEAL, rules={"draw": DRAW})
    assert (await win(other_tab)).unlisted == "not_daily"
