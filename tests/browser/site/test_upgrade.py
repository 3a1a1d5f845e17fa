"""A tab that stays open while the server is upgraded."""

import json

import pytest
from playwright.async_api import expect

from harness.visitor import start_race

LONG_ENOUGH_MS = 10_000
REJECTION = json.dumps({"type": "error", "code": "bad_message", "message": "protocol: Input should be 1."})

# Resolves once the page has had every answer that it asks for before it believes in an upgrade.
COME_BACK = """() => new Promise(resolve => {
    let answers = 0;
    const {text} = Response.prototype;
    Response.prototype.text = async function () {
        const body = await text.call(this);
        if (++answers === 3) setTimeout(resolve);
        return body;
    };
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
})"""


class OldTabs:
    """Takes the place of `visit`. For its first `stale` loads, a tab is told that the server has another version."""

    def __init__(self, visit, stale=1):
        self.visit, self.stale = visit, stale

    async def __call__(self, url, **options):
        visitor = await self.visit("about:blank", **options)
        visitor.loads = 0

        def count(request):
            visitor.loads += request.is_navigation_request()

        def answer(route):
            return route.fulfill(body="newer") if visitor.loads <= self.stale else route.fallback()

        visitor.page.on("request", count)
        await visitor.page.route("**/version", answer)
        await visitor.page.clock.install()
        await visitor.page.goto(url)
        return visitor


async def stays(visitor):
    """Leaves the tab's clock paused, so that it cannot reload before the test is ready to see that."""
    await visitor.page.evaluate("window.kept = true; addEventListener('beforeunload', () => { kept = false })")
    now_ms = await visitor.page.evaluate("Date.now()")
    await visitor.page.clock.pause_at((now_ms + LONG_ENOUGH_MS) / 1000)
    return await visitor.page.evaluate("window.kept")


async def reloads(visitor):
    async with visitor.page.expect_event("load"):
        await visitor.page.clock.fast_forward(LONG_ENOUGH_MS)
        await visitor.page.clock.resume()


async def test_a_solo_game_comes_back_as_it_was_after_its_socket_reconnects(serve, visit):
    sockets = []
    player = await OldTabs(visit)(
        f"{(await serve()).url}solo?deal=1", socket=lambda socket: sockets.append((socket, socket.connect_to_server()))
    )
    await player.reaches("playing")
    await player.play(["draw"])
    before = await player.piles()
    await player.page.clock.fast_forward(4000)
    async with player.page.expect_event("load"):
        for end in sockets[0]:
            await end.close()
    assert (await player.piles(), player.loads) == (before, 2)


async def test_a_race_is_played_out_and_its_result_is_seen_first(serve, visit):
    ada, grace = await start_race(OldTabs(visit, stale=2), await serve())
    await ada.page.evaluate(COME_BACK)
    assert await stays(ada)
    await grace.press("Resign")
    await grace.press("Resign")
    await ada.reaches("finished")
    await ada.page.clock.run_for(2000)
    assert await ada.page.evaluate("window.kept")
    await reloads(ada)
    await expect(ada.result).to_contain_text("You win!")


async def test_typing_and_the_queue_are_not_interrupted(serve, visit):
    node = await serve()
    waiting, typing = await OldTabs(visit)(f"{node.url}quick"), await OldTabs(visit)(node.url)
    await waiting.sees("Looking for an opponent")
    await typing.fill("Room code", "K7Q")
    for player in (waiting, typing):
        await player.page.evaluate(COME_BACK)
        assert await stays(player)
    await typing.fill("Room code", "")
    await typing.page.get_by_label("Room code").blur()
    await reloads(typing)


async def test_a_reload_that_brings_the_old_page_back_is_not_repeated_at_once(serve, visit):
    player = await OldTabs(visit, stale=2)((await serve()).url)
    await player.sees("Race a friend")
    async with player.page.expect_event("load"):
        await player.page.evaluate(COME_BACK)
    await player.sees("Race a friend")
    await player.page.evaluate(COME_BACK)
    assert await stays(player)


async def test_a_tab_of_the_first_release_reloads_when_it_imports_a_former_module(serve, visit):
    player = await visit((await serve()).url)
    await player.sees("Race a friend")
    await player.page.evaluate("history.pushState(null, '', 'stats'); void import('./screens/stats.js')")
    await player.sees("No games yet")


@pytest.mark.parametrize(("path", "words"), [("solo", "Tap a card"), ("stats", "No games yet"), ("watch", "No games")])
async def test_a_hello_that_an_older_node_rejects_is_tried_again(serve, visit, path, words):
    rejections = [REJECTION] * 2

    def connect(socket):
        if rejections:
            socket.on_message(lambda _: socket.send(rejections.pop()))
        else:
            socket.connect_to_server()

    player = await visit((await serve()).url + path, socket=connect)
    await player.sees(words)
    assert rejections == []
