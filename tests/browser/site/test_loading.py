"""What a visit fetches, and what happens when a file does not come."""

from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from harness.http import fetch
from tests.support.waiting import eventually

# The page fetches ahead of need only when the browser is idle.
NEVER_IDLE = "window.requestIdleCallback = () => {}"
AWAIT_MODULE = "path => importModule(path).then(Boolean)"
FETCHED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter(({ transferSize }) => transferSize > 0).map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


async def fetched(visitor):
    """The size of each thing that has come from the network, and not from the cache."""
    return {urlsplit(url).path: size for url, size in await visitor.page.evaluate(FETCHED)}


async def first_screen(visit, url, **options):
    visitor = await visit("about:blank", **options)
    await visitor.page.add_init_script(NEVER_IDLE)
    await visitor.page.goto(url)
    await expect(visitor.page.locator(".home, .board")).to_be_visible()
    return visitor


# Over HTTP/1.1, six requests cost a round trip.
@pytest.mark.parametrize(
    ("path", "requests", "kilobytes"), [("", 98, 115), ("solo?deal=1", 137, 145), ("r/", 137, 145)]
)
async def test_a_first_visit_is_bounded(serve, connect, visit, path, requests, kilobytes):
    node = await serve()
    if path == "r/":
        path += (await (await connect(node)).create("race")).room
    files = await fetched(await first_screen(visit, node.url + path))
    assert len(files) <= requests
    assert sum(files.values()) <= kilobytes * 1000
    assert [name.rpartition("/")[2] for name in files if name.endswith((".css", ".ftl"))] == ["all.css", "en.ftl"]


async def test_a_later_visit_fetches_only_the_page(serve, visit):
    node = await serve()
    player = await first_screen(visit, f"{node.url}solo?deal=1")
    await player.page.goto(f"{node.url}solo?deal=2")
    await player.reaches("playing")
    assert (await fetched(player)).keys() - {"/cookie", "/manifest.webmanifest"} == {"/solo"}


async def test_only_the_chosen_language_is_fetched_whatever_the_browsers_is(serve, visit):
    node = await serve()
    player = await first_screen(visit, node.url, locale="fr-CA")
    assert [name[-6:] for name in await fetched(player) if name.endswith(".ftl")] == ["fr.ftl"]
    await player.page.evaluate("localStorage['solitaire.language'] = 'de'")
    await player.page.reload()
    await expect(player.page.locator(".home")).to_be_visible()
    assert [name[-6:] for name in await fetched(player) if name.endswith(".ftl")] == ["de.ftl"]


async def test_the_socket_says_hello_before_the_tables_modules_have_come_and_is_the_only_one(serve, visit):
    player, held, sockets, frames = await visit("about:blank"), [], [], []
    await player.page.route("**/pages/room.js", lambda route: held.append(route))
    player.page.on("websocket", lambda socket: sockets.append(socket))
    player.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await player.page.goto(f"{(await serve()).url}solo?deal=1", wait_until="commit")
    await eventually(lambda: held and frames)
    await held[0].fallback()
    await player.reaches("playing")
    assert len(sockets) == 1


async def test_a_passer_by_on_home_opens_no_socket(serve, visit):
    player, sockets = await visit("about:blank"), []
    player.page.on("websocket", lambda socket: sockets.append(socket))
    async with player.page.expect_request("**/pages/room.js"):
        await player.page.goto((await serve()).url)
    assert sockets == []


@pytest.mark.parametrize(
    ("start", "module", "control", "screen"),
    [("", "pages/solo.js", "Play solo", "main.room"), ("solo?deal=1", "pages/home.js", "Home", "main.home")],
)
async def test_home_and_the_table_lead_to_each_other_once_the_link_is_cut(
    serve, link_to, visit, start, module, control, screen
):
    link, player = await link_to(await serve()), await visit("about:blank", loses_files=True)
    async with player.page.expect_request(f"**/{module}"):
        await player.page.goto(link.url + start)
    await player.page.evaluate(AWAIT_MODULE, module)
    way = player.link(control).or_(player.page.get_by_role("button", name=control))
    await expect(way).to_be_visible()
    link.refuse()
    await way.click()
    await expect(player.page.locator(screen)).to_be_attached()


async def test_home_has_its_emblem_though_the_link_was_cut_at_the_table(serve, link_to, visit):
    link = await link_to(await serve())
    player = await visit(f"{link.url}solo?deal=1", cut_off=True)
    await player.page.wait_for_function(f"() => ({FETCHED})().some(([url]) => url.endsWith('/icon.svg'))")
    await player.page.evaluate(AWAIT_MODULE, "pages/home.js")
    link.refuse()
    await player.link("Home").click()
    await player.page.locator(".brand img").evaluate("picture => picture.decode()")


@pytest.mark.parametrize("file", ["main.js", "app/router.js", "pages/room.js", "css/all.css", "i18n/en.ftl"])
async def test_a_load_that_meets_a_node_of_another_version_tries_again(serve, serve_release, visit, file):
    node, other, player = await serve(), await serve_release("Two"), await visit("about:blank", loses_files=True)

    async def to_the_other_node(route):
        await route.fulfill(response=await route.fetch(url=route.request.url.replace(node.url, other.url)))

    await player.page.route(f"**/{file}", to_the_other_node, times=2)
    await player.page.goto(f"{node.url}solo?deal=1")
    await expect(player.button("Share deal #1")).to_be_visible()
    await expect(player.page.locator(".card").first).to_have_css("position", "absolute")


async def test_a_page_that_could_not_be_fetched_says_so_and_opens_at_the_next_try(serve, link_to, visit):
    link = await link_to(await serve())
    player = await visit(link.url, loses_files=True)
    await player.sees("Race a friend")
    link.refuse()
    await player.link("Learn").click()
    await expect(player.page.locator(".problem")).to_be_visible()
    link.restore()
    await player.link("Learn").click()
    await player.sees("Lesson 1 of")


@pytest.mark.parametrize(
    ("press", "words"), [("Learn", "Lesson 1 of"), ("Race a friend", "Send this link to a friend.")]
)
async def test_an_old_tab_reloads_at_a_screen_whose_files_have_gone(serve, serve_release, link_to, visit, press, words):
    newer, link = await serve_release("Two"), await link_to(await serve())
    player = await visit(link.url, loses_files=True)
    await player.sees("Race a friend")
    await player.page.evaluate(AWAIT_MODULE, "pages/solo.js")
    link.restore(newer.port)
    await player.link(press).or_(player.button(press)).click()
    await player.sees(words)
    version = (await fetch(newer.port, "/version")).body.decode().strip()
    await expect(player.page.locator("meta[name=version]")).to_have_attribute("content", version)
