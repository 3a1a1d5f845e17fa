"""Finding somebody to race, and something to watch."""

import re

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from harness.winning_lines import SHORTEST
from tests.browser.site.test_every_screen import audit
from tests.browser.site.test_replays import open_replay, scrub
from tests.lobby.test_quick_match import seek, waiting_on
from tests.support.clients import begin_game
from tests.support.clock import ManualClock
from tests.support.waiting import eventually


async def follow(visitor, name):
    await visitor.page.get_by_role("link", name=name, exact=True).click()


async def list_solo(node, connect):
    player = await connect(node)
    await player.ask("create", mode="solo", listed=True)
    return player


@pytest.mark.animated
async def test_a_lone_visitor_races_a_bot_to_a_result(serve, visit):
    clock = ManualClock()
    ada = await visit((await serve(clock=clock)).url)
    await ada.fill("Deal number", str(SHORTEST["deal"]))
    await ada.page.get_by_label("Draw").select_option(str(SHORTEST["draw"]))
    await ada.press("Hard bot")
    await ada.reaches("playing")
    await expect(ada.name_plate(1).locator(".state")).to_have_text("bot")
    await ada.play(["draw"])
    await ada.press("I\u2019m stuck")

    async def shows(selector, after):
        clock.advance(after)
        return await ada.page.locator(selector).count()

    await eventually(lambda: shows(".foundation .card", after=0.2))
    await eventually(lambda: shows('.table[data-phase="finished"]', after=20))
    await expect(ada.result).to_contain_text("Hard bot wins")
    await expect(ada.result.locator(".badge")).to_have_text("bot")
    await ada.press("New race")
    await ada.reaches("playing")
    await expect(ada.name_plate(1)).to_contain_text("Hard bot")


async def test_visitors_on_two_nodes_are_paired_watched_rated_and_replayed(serve, visit, redis_url):
    nodes = [await serve(store=redis_url) for _ in range(2)]
    ada, grace = racers = [await visit(node.url) for node in nodes]
    await ada.fill("Your name", "Ada")
    await grace.fill("Your name", "Grace")
    await ada.press("Quick match")
    await eventually(lambda: waiting_on(nodes[1]))
    await grace.press("Quick match")
    grace.seat = 1
    for racer in racers:
        await racer.reaches("playing")
    await expect(ada.name_plate(1)).to_contain_text("Grace1500")

    watcher = await visit(f"{nodes[0].url}watch", device=PHONE)
    game = watcher.page.locator(".live a")
    await expect(game).to_contain_text("Ada15000Grace15000Rated race")
    await audit(watcher)
    await game.click()
    await ada.sees("1 watching")
    dealt = await watcher.piles()
    for racer in racers:
        await racer.play(["draw"] * 5)
        await racer.piles()
    await grace.press("Resign")
    await grace.press("Resign")
    await expect(ada.result).to_contain_text(re.compile(r"Your rating: 15\d\d \(\+\d+\)"))
    await expect(grace.result).to_contain_text(re.compile("Your rating: 14\\d\\d \\(\u2212"))
    rating = re.search(r"rating: (\d+)", await ada.result.inner_text())[1]

    await open_replay(watcher)
    await scrub(watcher, 1)
    await watcher.sees("Grace resigned.")
    assert await watcher.shown() == await ada.piles() != dealt

    await follow(ada, "Home")
    await follow(ada, "Statistics")
    await expect(ada.page.locator(".races")).to_contain_text(f"Rating{rating}?Won against people1 of 1")
    await expect(ada.page.locator(".races").get_by_role("img")).to_have_accessible_name(re.compile(f"now {rating}"))
    await audit(ada)
    await follow(ada, "Leaderboard")
    await expect(ada.page.locator("tbody tr")).to_contain_text([f"1Ada (you){rating}?1", "2Grace"])
    await audit(ada)


async def test_the_queue_outlasts_a_lost_connection_and_a_no_show_and_offers_a_bot(serve, connect, visit):
    clock, sockets = ManualClock(), []
    node = await serve(clock=clock)
    ada = await visit("about:blank", socket=lambda socket: sockets.append((socket, socket.connect_to_server())))
    await ada.page.clock.install()
    await ada.page.goto(f"{node.url}quick")
    first = await eventually(lambda: waiting_on(node))
    for end in sockets[0]:
        await end.close()

    async def is_queued_anew():
        return await waiting_on(node) not in (None, first)

    await eventually(is_queued_anew)
    await seek(await connect(node, name="Grace"))
    await ada.sees("Waiting for Grace to come to the table.")
    clock.advance(11)
    await ada.sees("Your opponent did not turn up.")
    await eventually(is_queued_anew)
    await ada.page.clock.fast_forward(4000)
    await expect(ada.button("Easy bot")).to_be_visible()
    await audit(ada)
    await follow(ada, "Cancel")

    async def is_empty():
        return not await waiting_on(node)

    await eventually(is_empty)


async def test_a_solo_player_lists_their_game_and_the_best_game_moves_on_when_it_ends(serve, connect, visit):
    node = await serve()
    ada = await visit(f"{node.url}solo?deal=1")
    await ada.press("Invite spectators")
    await expect(ada.page.get_by_label("Link to watch")).to_have_value(f"{ada.page.url}?watch")
    await ada.page.get_by_role("checkbox", name="List this game").last.check()
    await audit(ada)
    await ada.press("Close")
    await ada.play(["draw"])

    watcher = await visit("about:blank")
    await watcher.page.clock.install()
    await watcher.page.goto(f"{node.url}watch/best")
    assert await watcher.piles() == await ada.piles()
    grace = await list_solo(node, connect)
    await ada.press("New deal")
    await ada.press("Give up and see the review")
    await watcher.sees("Next game in")
    await watcher.page.clock.fast_forward(6000)
    await watcher.reaches("playing")
    assert await watcher.piles() == grace.snapshot.piles
    assert watcher.page.url == f"{node.url}watch/best"


async def test_spectators_follow_a_solo_player_to_the_next_deal(serve, visit):
    node = await serve()
    ada = await visit(f"{node.url}solo?deal=1")
    await ada.press("Invite spectators")
    await ada.page.get_by_role("checkbox", name="List this game").last.check()
    await ada.press("Close")
    first = ada.page.url
    watcher = await visit(first)
    await ada.sees("1 watching")

    await ada.press("New deal")
    await ada.reaches_room_after(first)
    await watcher.page.wait_for_url(ada.page.url)
    await watcher.reaches("playing")
    assert await watcher.piles() == await ada.piles()
    await ada.press("Invite spectators")
    await expect(ada.page.get_by_role("checkbox", name="List this game").last).to_be_checked()

    await watcher.page.goto(first)
    await watcher.press("Watch the next game")
    await watcher.page.wait_for_url(ada.page.url)


async def test_the_watch_list_is_paged_and_keeps_up_with_its_games(serve, connect, visit):
    node = await serve()
    players = [await list_solo(node, connect) for _ in range(13)]
    watcher = await visit(f"{node.url}watch")
    games = watcher.page.locator(".live a")
    await watcher.sees("Page 1 of 2")
    await follow(watcher, "Next")
    await expect(games).to_have_count(1)
    await players[0].ask("resign")
    await expect(games).to_have_count(12)
    await expect(watcher.page.get_by_role("navigation", name="Pages")).to_be_hidden()


async def test_a_rename_reaches_the_watch_list(serve, connect, visit):
    node = await serve()
    player, watcher = await list_solo(node, connect), await visit(f"{node.url}watch")
    await watcher.sees(player.welcome.name)
    await player.ask("rename", name="Hopper")
    await watcher.sees("Hopper")


async def test_the_tour_leaves_an_idle_game_prefers_a_race_and_can_be_hurried_or_stopped(serve, connect, visit):
    node = await serve()
    solos = [await list_solo(node, connect) for _ in range(2)]
    first, second = sorted(solos, key=lambda player: player.snapshot.room)

    async def both_are_listed():
        return len((await first.ask("watch")).rooms) == 2

    await eventually(both_are_listed)
    watcher = await visit("about:blank")
    await watcher.page.clock.install()
    await watcher.page.goto(f"{node.url}watch/best")

    async def comes_to(player, seconds_a_look=0):
        async def is_shown():
            await watcher.page.clock.fast_forward(seconds_a_look * 1000)
            return await watcher.shown() == player.snapshot.piles

        await eventually(is_shown)

    await comes_to(first)
    await watcher.press("Next")
    await comes_to(second)
    await comes_to(first, seconds_a_look=1)

    ada, grace = await connect(node), await connect(node)
    await begin_game(ada, [grace], "race", listed=True)

    async def is_race_shown():
        await first.ask("draw")
        await watcher.page.clock.fast_forward(1000)
        return await watcher.shown() == ada.snapshot.piles

    await eventually(is_race_shown)
    await grace.ask("resign")
    stay = watcher.page.get_by_role("link", name="Stay here")
    await expect(stay).to_have_attribute("href", f"{node.url}r/{ada.snapshot.room}?watch")
