"""The page's route table, which the server reads too."""

import re

from playwright.async_api import expect

PATHS = """async () => (await importModule("app/routes.js")).ROUTES.map(({path}) => path)"""
GO = """async path => (await importModule("app/router.js")).go(path)"""


async def test_the_server_serves_every_route_of_the_page_and_each_has_a_screen_of_its_own(serve, connect, visit):
    node = await serve()
    client = await connect(node)
    code = (await client.create("solo")).room
    await client.ask("resign")
    tournament = (await client.ask("create_tournament", name="Friday", minutes=5)).code
    page = (await visit(node.url)).page
    paths, titles = await page.evaluate(PATHS), set()
    for path in paths:
        address = path.replace("t/:code", f"t/{tournament}").replace(":code", code)
        assert (await page.goto(node.url + address)).status == 200, path
        await expect(page.locator("h1")).to_be_attached()
        titles.add(await page.title())
    assert len(titles) == len(paths) - 1  # /solo and /r/:code both lead to the table.
    assert (await page.request.get(f"{node.url}r/{code}/more")).status == 404


async def test_a_link_opens_whatever_a_chat_has_wrapped_it_in_and_its_address_is_tidied(serve, connect, visit):
    node = await serve()
    client = await connect(node)
    code = (await client.create("solo")).room
    await client.ask("resign")
    player = await visit("about:blank")
    for path, wrapped in [
        ("r", f"{code}."),
        ("r", f"{code.lower()})%2C"),
        ("r", f"%5B{code}%5D%E2%80%9D%E3%80%82%E2%80%8F"),
        ("replay", f"{code}%22%3E!"),
    ]:
        await player.page.goto(f"{node.url}{path}/{wrapped}")
        await expect(player.page.locator(".board")).to_be_visible()
        assert player.page.url == f"{node.url}{path}/{code}"
    await player.page.goto(f"{node.url}solo?deal=7&draw=3).")
    await expect(player.button("Share deal #7")).to_be_visible()
    await player.page.evaluate(GO, ").")
    await player.sees("Race a friend")


async def test_a_link_to_watch_leaves_the_viewer_s_own_seat_alone(serve, visit):
    ada = await visit(f"{(await serve()).url}solo?deal=1")
    await ada.reaches("playing")
    watcher = await visit(f"{ada.page.url}?watch", beside=ada)
    await ada.sees("1 watching")
    await ada.play(["draw"])
    await expect(watcher.cards_in("0.waste")).to_have_count(1)


async def test_a_mistyped_address_is_a_404_that_shows_the_page(serve, browser, cleanup):
    node = await serve()
    page = await cleanup.enter_async_context(await browser.new_page())  # A visitor's console would log the 404.
    assert (await page.goto(f"{node.url}a/deep/path")).status == 404
    await page.get_by_role("link", name="Back to the start").click()
    await expect(page).to_have_url(node.url)


async def test_a_bad_address_is_explained_in_a_player_s_words_with_a_way_home(serve, visit):
    node = await serve()
    player = await visit(node.url)
    await player.sees("Race a friend")
    for path, words in [
        ("lern", "There is no page at this address."),
        ("a/deep/100%/path", "There is no page at this address."),
        ("solo?game=freecell&deal=3000000000", "The last deal of FreeCell is 2,147,483,647."),
        ("solo?deal=1.5", "A deal is a number from 1 to"),
        ("quick?draw=2", "In a link, “draw” can be 1 or 3, not “2”."),
        ("daily?draw=x", "In a link, “draw” can be 1 or 3, not “x”."),
        ("r/oops", "A room code has 6 letters and digits, and never 0, 1, I, L or O."),
        ("replay/oops", "A room code has 6 letters and digits, and never 0, 1, I, L or O."),
    ]:
        await player.page.evaluate(GO, path)
        await expect(player.page.locator(".problem [role=alert]")).to_have_text(re.compile(f"^{re.escape(words)}"))
        await player.page.get_by_role("link", name="Back to the start").click()
        await player.sees("Race a friend")
