"""A connection that drops, dies without a word, or is never answered."""

from functools import partial

import pytest
from playwright.async_api import expect

from harness.visitor import start_race
from tests.browser.relay import Relay
from tests.support.waiting import eventually

# A room, a single request, and the lobby.
SCREENS = [("solo", "Tap a card"), ("stats", "No games yet"), ("watch", "No games")]


class Line:
    """Stands between a page and the server, so that a test can cut the page off."""

    def __init__(self):
        self.sockets = []
        self.dead = set()
        self.down = False

    async def tap(self, visitor):
        await visitor.page.route_web_socket("**/ws", self.carry)
        await visitor.page.reload()
        await visitor.reaches("playing")
        return self

    async def carry(self, near):
        if self.down:
            return await near.close()
        far = near.connect_to_server()
        self.sockets.append(near)
        near.on_message(lambda frame: near in self.dead or far.send(frame))
        far.on_message(lambda frame: near in self.dead or near.send(frame))
        return None


async def test_moves_made_offline_are_sent_once_when_the_network_is_back(serve, visit):
    ada, grace = await start_race(partial(visit, cut_off=True), await serve())
    line, stock = await Line().tap(ada), await ada.aim("stock")
    line.down = True
    await ada.page.context.set_offline(True)
    await expect(ada.page.get_by_text("No connection").first).to_be_visible()
    for _ in range(2):
        await ada.page.mouse.click(*stock)
    await grace.click("stock")
    line.down = False
    await ada.page.context.set_offline(False)
    await expect(ada.cards_in("1.waste")).to_have_count(1)
    await expect(grace.cards_in("0.waste")).to_have_count(2)
    assert await ada.piles() == await grace.piles()


async def test_a_phone_that_wakes_with_a_dead_socket_carries_on(serve, visit):
    ada, grace = await start_race(visit, await serve())
    await ada.page.clock.install()
    line = await Line().tap(ada)
    line.dead.update(line.sockets)
    await ada.click("stock")
    await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    await ada.page.clock.run_for(3500)
    await expect(grace.cards_in("0.waste")).to_have_count(1)
    assert await ada.piles() == await grace.piles()


@pytest.fixture
async def relay(serve, cleanup):
    return await cleanup.enter_async_context(Relay(await serve()))


async def with_stopped_clock(visit, url, **options):
    """The page's time passes only when the test says so."""
    visitor = await visit("about:blank", **options)
    await visitor.page.clock.install(time=0)
    await visitor.page.clock.pause_at(3600)
    await visitor.page.goto(url)
    await expect(visitor.page.locator("main")).to_be_attached()  # The socket may be opened before its screen.
    return visitor


@pytest.mark.parametrize(("path", "words"), SCREENS)
async def test_a_handshake_that_is_never_answered_is_given_up_within_15_seconds(relay, visit, path, words):
    relay.to_ignore = 1
    player = await with_stopped_clock(visit, relay.url + path)
    await eventually(lambda: relay.ignored)
    await player.page.clock.run_for(9000)
    await player.sees(words)


@pytest.mark.parametrize(("path", "words"), SCREENS)
async def test_a_hello_that_is_never_answered_is_given_up_within_15_seconds(serve, visit, path, words):
    unanswered = []

    def connect(socket):
        if unanswered:
            socket.connect_to_server()
        else:
            socket.on_message(unanswered.append)

    player = await with_stopped_clock(visit, (await serve()).url + path, socket=connect)
    await eventually(lambda: unanswered)
    await player.page.clock.run_for(13_000)
    await player.sees(words)


@pytest.mark.parametrize(
    "fail",
    [lambda check: check.abort(), lambda check: check.fulfill(status=503), lambda check: None],
    ids=["refused", "unwell", "swallowed"],
)
async def test_no_socket_is_tried_during_an_outage_and_its_end_is_seen_within_5_seconds(relay, visit, fail):
    player = await with_stopped_clock(visit, f"{relay.url}solo", cut_off=True)
    await player.reaches("playing")
    await player.page.route("**/healthz", lambda check: fail(check) if is_down else check.fallback())
    is_down = True
    relay.drop_connections()
    await expect(player.page.locator(".notice.offline")).to_contain_text("No connection")
    for _ in range(10):
        async with player.page.expect_request("**/healthz"):
            await player.page.clock.fast_forward(30_000)
    assert relay.handshakes == 1
    is_down = False
    await player.page.clock.run_for(3000)
    await expect(player.page.locator(".notice.offline")).to_be_hidden()
    assert relay.handshakes == 2


async def test_a_proxy_that_hides_the_health_check_keeps_nobody_from_reconnecting(relay, visit):
    player = await visit(f"{relay.url}solo", cut_off=True)
    await player.reaches("playing")
    await player.page.route("**/healthz", lambda check: check.fulfill(status=403))
    relay.drop_connections()
    await eventually(lambda: relay.handshakes == 2)


async def test_the_first_connection_waits_for_no_health_check(serve, visit):
    player = await visit("about:blank")
    await player.page.route("**/healthz", lambda check: check.abort())
    await player.page.goto(f"{(await serve()).url}solo")
    await player.reaches("playing")
