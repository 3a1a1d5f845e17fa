"""Solo with no connection. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.winning_lines import SHORTEST, play_line
from tests.browser.offline.tunnel import SAVED_GAMES, come_back_later, cut, lose, sees_waiting
from tests.browser.site.test_every_screen import audit
from tests.support.daily import LINE, open_daily, publish


async def test_a_game_is_won_with_the_connection_cut_and_a_reload_and_is_counted_once(link, open_page, connect, node):
    player = await open_page(f"solo?deal={SHORTEST['deal']}&draw={SHORTEST['draw']}", service_worker=True)
    await player.page.wait_for_function("() => navigator.serviceWorker.controller")
    await player.play(SHORTEST["moves"][:5])
    await cut(link, player)
    await expect(player.page.locator(".notice.offline")).to_contain_text("sets no best time")
    await player.play(SHORTEST["moves"][5:30])
    before = await player.piles()
    await player.page.reload()
    await player.reaches("playing")
    assert await player.piles() == before
    await player.play(SHORTEST["moves"][30:])
    await expect(player.result).to_contain_text("You win!")
    await expect(player.result).to_contain_text("It will be counted when the connection is back.")

    await come_back_later(link, player)
    await expect(player.link("Replay")).to_be_visible()
    await expect(player.result).to_contain_text("Played partly offline, so it sets no best time.")
    await player.page.reload()
    await player.reaches("finished")
    await player.link("Statistics").click()
    await player.link("My games").click()
    await player.sees("played offline")
    token = await player.page.evaluate("localStorage['solitaire.token']")
    [summary] = (await (await connect(node, token=token)).ask("statistics")).solo
    assert (summary.played, summary.won, summary.best_time) == (1, 1, None)
    assert await player.page.evaluate(SAVED_GAMES) == 0


async def test_new_deals_of_all_five_games_are_played_offline_and_judged_afterwards(link, open_page, elsewhere):
    player = await open_page("more")
    await player.sees("Play Spider")
    await player.link("Play").first.click()
    await player.press("Play solo")
    await cut(link, player)
    games = {"spider": "Spider", "freecell": "FreeCell", "pyramid": "Pyramid", "canfield": "Canfield"}
    await player.click("stock")
    for game, title in games.items():
        await player.link("Home").click()
        await player.link("More solo games").click()
        await player.sees(f"Play {title}")  # Home has a deal number too.
        await player.fill("Deal number", "1")
        await player.press(f"Play {title}")
        await player.reaches("playing")
        engine = OfflineRoom(deal=1, game=game)
        dealt, step = engine.seen.piles, "6S>c0" if game == "freecell" else "draw"
        await (player.click("stock") if step == "draw" else player.drag(*step.split(">")))
        assert await player.piles() == engine.play([step]).seen.piles
        await player.press("Undo")
        assert await player.piles() == dealt
        await player.press("New deal")
        await player.press("Give up")
        await expect(player.page.locator(".moves")).to_have_text("0")

    await come_back_later(link, player)
    await sees_waiting(player, False)
    lost = reversed((await elsewhere.ask("history")).games)
    assert [(game.rules.game, game.moves, game.assisted, game.offline) for game in lost] == [
        (game, 2, True, True) for game in games
    ]
    unfinished = (await elsewhere.ask("statistics")).unfinished
    assert [(game.rules.game, game.moves) for game in unfinished if game.moves] == [("klondike", 1)]


async def test_what_needs_the_server_says_so(link, open_page):
    player = await open_page("solo?deal=1", "localStorage['solitaire.rules.winnable'] = 'yes'")
    await cut(link, player)
    for control in (player.button("Hint"), player.button("Can I win?")):
        await expect(control).to_be_disabled()
    await player.button("Hint").click(force=True)
    await player.sees("That needs the server")
    await audit(player)

    await player.link("Home").click()
    for control in (player.button("Race a friend"), player.button("Quick match"), player.link("Leaders")):
        await expect(control).to_be_disabled()
    await player.press("Play solo")
    await player.sees("The daily deal and winnable deals come from the server.")
    await player.press("Play any deal")
    await player.reaches("playing")

    await player.link("Home").click()
    link.restore()
    await expect(player.button("Race a friend")).to_be_enabled()


async def test_a_daily_deal_warns_of_its_place_and_says_why_it_has_none(serve, clock, connect, visit, link_to):
    node = await serve(clock=clock)
    await publish(node)
    client, begun = await connect(node), len(LINE) - 30
    room = await open_daily(client)
    await play_line(client, LINE[:begun])
    link = await link_to(node)
    player = await visit("about:blank", cut_off=True)
    await player.page.add_init_script(f"localStorage['solitaire.token'] = {client.welcome.token!r}")
    await player.page.goto(f"{link.url}r/{room}")
    await player.reaches("playing")
    await cut(link, player)
    await expect(player.page.locator(".notice.offline")).to_contain_text("keeps this game off the day")
    await player.play(LINE[begun:])
    await come_back_later(link, player)
    await expect(player.result).to_contain_text("list: part of this game was played offline.")


async def test_the_review_of_a_loss_comes_when_the_connection_does(link, open_page):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    await lose(player, 1)
    await expect(player.result).to_contain_text("cannot be reached")
    link.restore()
    await expect(player.result).not_to_contain_text("cannot be reached")
