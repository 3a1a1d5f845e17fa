"""What the browser keeps of a solo game."""

import json
from pathlib import Path

from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from tests.browser.offline.tunnel import SAVED_GAMES, cut, lose, sees_waiting

SAMPLE = Path(__file__).parents[2] / "store/samples/saved-game-1.json"
FILL_STORAGE = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage[`filler${size}`] = "x".repeat(size) } catch {}
}"""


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


async def test_a_damaged_game_and_one_of_a_newer_format_are_left_alone(open_page):
    kept = {"solitaire.game.a": '{"format":1,"id":"a"}', "solitaire.game.b": "{", "solitaire.game.c": '{"format":2}'}
    player = await open_page("", f"Object.assign(localStorage, {json.dumps(kept)})")
    await player.press("Play solo")
    await player.reaches("playing")
    assert await player.page.evaluate("({...localStorage})") | kept == await player.page.evaluate("({...localStorage})")


async def test_copies_of_games_that_the_server_has_make_room_for_waiting_moves(link, open_page):
    player = await open_page("solo?deal=1")
    await player.room_link()
    await player.page.goto(f"{link.url}solo?game=freecell&deal=1")
    await cut(link, player)
    assert await player.page.evaluate(SAVED_GAMES) == 2
    await player.page.evaluate(FILL_STORAGE)
    await player.drag("6S", "c0")
    await sees_waiting(player, True)
    assert await player.page.evaluate(SAVED_GAMES) == 1


async def test_a_finished_game_of_a_page_that_was_killed_is_sent_by_the_next(link, open_page, visit, elsewhere):
    killed = await open_page("solo?deal=1", "addEventListener('pagehide', event => event.stopImmediatePropagation())")
    await cut(link, killed)
    await lose(killed, 1)
    await killed.page.close()
    link.restore()
    await sees_waiting(await visit(link.url, beside=killed), False)
    assert [game.moves for game in (await elsewhere.ask("history")).games] == [1]
