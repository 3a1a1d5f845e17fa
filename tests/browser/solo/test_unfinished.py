"""Unfinished games are offered, and given up, as the server has them now."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.solo.test_daily import PLAY_TODAY


@pytest.fixture
async def node(serve):
    return await serve()


@pytest.fixture
async def elsewhere(node, connect):
    """The player, on another device."""
    return await connect(node)


@pytest.fixture
def open_page(node, elsewhere, visit):
    async def open_as_the_player(path, **options):
        player = await visit("about:blank", **options)
        await player.page.add_init_script(f"localStorage['solitaire.token'] = {elsewhere.welcome.token!r}")
        await player.page.goto(node.url + path)
        return player

    return open_as_the_player


async def test_untouched_games_push_a_begun_one_off_no_list(node, elsewhere, open_page):
    begun = f"{node.url}r/{(await elsewhere.create('solo', rules={'game': 'spider'})).room}"
    await elsewhere.ask("draw")
    for _ in range(4):
        await elsewhere.create("solo", rules={"game": "spider"})
        await elsewhere.create("race")
    player = await open_page("")
    await expect(player.page.locator(".unfinished a").first).to_have_attribute("href", begun)
    await player.page.goto(f"{node.url}more")
    await expect(player.page.get_by_role("link", name="Continue")).to_have_attribute("href", begun)
    await player.page.goto(f"{node.url}solo?game=spider&utm_source=chat")
    await player.page.wait_for_url(begun)


async def test_play_asks_about_the_moves_made_elsewhere_and_again_if_there_are_more(elsewhere, open_page):
    await elsewhere.create("solo", rules={"game": "spider"})
    await elsewhere.ask("draw")
    await elsewhere.create("solo", rules={"game": "canfield"})
    player = await open_page("more")
    await player.sees("Continue · 1 move")
    for _ in range(2):
        await elsewhere.ask("draw")
    await player.press("Play Canfield")
    await player.sees("You are 2 moves into")
    await elsewhere.ask("draw")
    await player.press("Give up")
    await player.sees("You are 3 moves into")
    await player.press("Keep it")
    await elsewhere.ask("draw")
    await player.hide_tab(False)
    await player.sees("Continue · 4 moves")

    await elsewhere.ask("resign")
    await player.press("Play Canfield")
    await player.reaches("playing")


async def test_a_daily_deal_that_was_begun_elsewhere_is_continued(node, elsewhere, open_page):
    player = await open_page("daily")
    await expect(player.button(PLAY_TODAY)).to_be_visible()
    room = (await elsewhere.create("solo", daily="today")).room
    await elsewhere.ask("draw")
    await player.press(PLAY_TODAY)
    await player.page.wait_for_url(f"{node.url}r/{room}")


async def test_a_phone_shows_the_latest_game_and_lists_the_others_on_request(node, elsewhere, open_page):
    for game in ("spider", "pyramid", "canfield"):
        await elsewhere.create("solo", rules={"game": game})
        await elsewhere.ask("draw")
    player = await open_page("", device=PHONE)
    await expect(player.page.get_by_role("link", name="Continue")).to_contain_text("Canfield")
    await player.press("+2 unfinished games")
    await player.page.get_by_role("link", name="Spider").click()
    await expect(player.page.locator(".room")).to_have_attribute("data-game", "spider")
