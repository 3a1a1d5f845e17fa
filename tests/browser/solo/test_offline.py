"""Solo through a tunnel: a relay in front of the node is cut, and later restored. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.tcp_relay import TcpRelay
from harness.visitor import Visitor
from harness.winning_lines import SHORTEST, play_line
from tests.browser.site.test_every_screen import audit
from tests.support.daily import LINE, open_daily, publish

SAMPLE = Path(__file__).parents[2] / "store/samples/saved-game-1.json"
SAVED_GAMES = "Object.keys(localStorage).filter(key => key.startsWith('solitaire.game.')).length"


@pytest.fixture
async def node(serve):
    return await serve(no_rate_limits=False)


@pytest.fixture
async def link(node):
    async with TcpRelay(urlsplit(node.url).port) as relay:
        yield relay


@pytest.fixture
async def elsewhere(node, connect):
    """The same player on another device, whose connection holds."""
    return await connect(node, name="Ada")


@pytest.fixture
def open_page(link, elsewhere, visit):
    async def open_page(path, script="", **options):
        person = await visit("about:blank", cut_off=True, **options)
        await person.page.add_init_script(f"localStorage['solitaire.token'] = {elsewhere.welcome.token!r}; {script}")
        await person.page.goto(f"http://127.0.0.1:{link.port}/{path}")
        return person

    return open_page


async def cut(link, player: Visitor):
    await player.room_link()
    await player.piles()
    link.refuse()
    await expect(player.page.locator(".readout small").last).to_have_text("Offline")


async def come_back_later(link, player: Visitor):
    await player.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
    link.restore()


async def sees_waiting(player, expected):
    """Whether the browser's storage holds a command that the server has yet to answer."""
    waiting = """Object.values(localStorage).join().includes('"waiting":[{')"""
    await player.page.wait_for_function(f"expected => {waiting} === expected", arg=expected)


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


async def test_a_backlog_beyond_the_rate_limit_is_sent_without_a_refusal(link, open_page, elsewhere):
    player, frames = await open_page("solo?deal=1"), []
    player.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    await cut(link, player)
    await player.type("Space " * 170)
    await expect(player.page.locator(".moves")).to_have_text("170")
    link.restore()
    await elsewhere.join(await player.room_link(), "spectator")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 170)
    assert await player.piles() == elsewhere.snapshot.piles
    assert len(frames) > 170
    assert [frame for frame in frames if '"refused"' in frame] == []


async def test_if_another_device_has_moved_its_game_stands_and_the_player_is_told(link, open_page, elsewhere):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    await player.play(["4C>t0", "draw"])
    await elsewhere.join(await player.room_link())
    await elsewhere.ask("draw")
    link.restore()
    await player.sees("Deal #1 has been played on another device meanwhile.")
    assert await player.piles() == elsewhere.snapshot.piles
    await audit(player)

    await player.press("Undo")  # Only the server has this step.
    assert await player.piles() == OfflineRoom().seen.piles


async def test_a_deal_that_is_passed_over_offline_is_kept_if_it_was_played_elsewhere(link, open_page, elsewhere):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    room = (await elsewhere.join(await player.room_link())).room
    await elsewhere.ask("draw")
    await player.press("New deal")
    link.restore()
    await player.sees("Deal #1 has been played on another device meanwhile.")
    assert (await elsewhere.join(room)).phase == "playing"


async def test_moves_whose_answers_were_lost_are_not_played_twice(link, open_page, elsewhere):
    sockets = []

    def lose_the_first_events(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            server.on_message(lambda text: '"event"' in text or socket.send(text))

    player = await open_page("solo?deal=1", socket=lose_the_first_events)
    await elsewhere.join(await player.room_link(), "spectator")
    await player.type("Space Space")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    await sockets[0].close()
    await player.type("Space")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 3)
    assert await player.piles() == OfflineRoom().play("draw draw draw").seen.piles
    await expect(player.page.locator(".notice.floating")).to_have_count(0)


async def test_a_second_tab_takes_an_offline_game_over_with_its_moves(link, open_page, visit, elsewhere):
    first = await open_page("solo?deal=1")
    address = await first.room_link()
    second = await visit(f"http://127.0.0.1:{link.port}/", beside=first, cut_off=True)
    await second.sees("Continue your game")
    await cut(link, first)
    await first.play(["draw"])
    await sees_waiting(second, True)
    await second.link("Continue your game").click()
    await first.sees("You are playing this game in another tab")
    await second.play(["draw"])
    link.restore()
    await elsewhere.join(address, "spectator")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    await first.press("Play here")
    await second.sees("You are playing this game in another tab")
    assert await first.piles() == OfflineRoom().play("draw draw").seen.piles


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


async def test_a_daily_deal_warns_of_its_place_and_says_why_it_has_none(serve, clock, connect, visit):
    node = await serve(clock=clock)
    await publish(node)
    client, begun = await connect(node), len(LINE) - 30
    room = await open_daily(client)
    await play_line(client, LINE[:begun])
    async with TcpRelay(urlsplit(node.url).port) as link:
        player = await visit("about:blank", cut_off=True)
        await player.page.add_init_script(f"localStorage['solitaire.token'] = {client.welcome.token!r}")
        await player.page.goto(f"http://127.0.0.1:{link.port}/r/{room}")
        await player.reaches("playing")
        await cut(link, player)
        await expect(player.page.locator(".notice.offline")).to_contain_text("forfeits your place on the day")
        await player.play(LINE[begun:])
        await come_back_later(link, player)
        await expect(player.result).to_contain_text("list: part of this game was played offline.")


async def test_without_storage_the_game_goes_on_and_the_tab_must_stay_open(link, open_page, elsewhere):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    player = await open_page("solo?deal=1", full)
    await cut(link, player)
    await expect(player.page.locator(".notice.offline")).to_contain_text("keep this tab open")
    await player.play(["draw"])
    await player.press("New deal")
    await player.press("Give up")
    link.restore()
    await player.link("Home").click()
    await player.link("Statistics").click()
    await player.sees("Klondike")
    [game] = (await elsewhere.ask("history")).games
    assert (game.deal, game.moves) == (1, 1)


async def test_a_game_that_was_saved_in_format_1_opens_and_is_sent(open_page, elsewhere):
    saved = json.loads(SAMPLE.read_text())
    store = f"localStorage['solitaire.game.{saved['id']}'] ??= {json.dumps(json.dumps(saved))}"
    player = await open_page(f"solo?saved={saved['id']}", store)
    await elsewhere.join(await player.room_link(), "spectator")
    await player.press("Undo")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 3)
    assert await player.piles() == elsewhere.snapshot.piles == OfflineRoom().play("4C>t0").seen.piles
    assert elsewhere.snapshot.offline


async def test_a_race_keeps_nothing_in_the_browser(node, open_page, elsewhere):
    room = (await elsewhere.create("race", deal=1, bot="easy")).room
    await elsewhere.ask("ready")
    player = await open_page(f"r/{room}")
    await player.reaches("playing")
    await player.play(["draw"])
    await player.piles()
    assert await player.page.evaluate(SAVED_GAMES) == 0
