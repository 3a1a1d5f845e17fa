"""The quick-match screen beside other searchers, other tabs and a race that is still on."""

from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_server.lobby.tickets import Tickets
from tests.browser.site.test_every_screen import audit
from tests.lobby.test_quick_match import be_matched, set_rating, waiting_on
from tests.support.clock import ManualClock
from tests.support.waiting import eventually


async def test_the_page_says_how_many_others_are_searching(serve, connect, visit):
    node = await serve(clock=(clock := ManualClock()))
    ada, expert = await visit(f"{node.url}quick", device=PHONE), await connect(node)
    count, cancel = ada.page.locator(".searchers[aria-live]"), ada.page.get_by_role("link", name="Cancel")
    await expect(count).to_have_text("Nobody else is searching for draw 1.")
    place = await cancel.bounding_box()
    await set_rating(node, expert.welcome.player, 2900)
    await expert.ask("seek")
    clock.advance(2)
    await expect(count).to_have_text("1 other player is searching for draw 1.")
    assert await cancel.bounding_box() == place
    await audit(ada)
    await expert.close()
    await eventually(lambda: searchers_are(node, 1))
    clock.advance(2)
    await expect(count).to_have_text("Nobody else is searching for draw 1.")


async def searchers_are(node, expected):
    return await Tickets(node.app.store, node.app.clock).count(1) == expected


async def test_a_second_tab_takes_over_the_search_and_a_third_is_led_to_the_race(serve, connect, visit):
    node, sockets = await serve(), []
    first = await visit("about:blank")
    first.page.on("websocket", sockets.append)
    await first.page.goto(f"{node.url}quick")
    await eventually(lambda: waiting_on(node))
    second = await visit(f"{node.url}quick", beside=first)
    await first.sees("so this one has stopped.")
    await eventually(sockets[0].is_closed)
    await audit(first)

    grace = await connect(node, name="Grace")
    await be_matched(grace)
    await grace.ask("ready")
    await second.reaches("playing")
    assert len(sockets) == 1
    await first.press("Look for an opponent")
    await first.sees("You already have a quick match.")
    await audit(first)
    await first.page.get_by_role("link", name="Back to your race").click()
    await first.reaches("playing")
    await first.play(["draw"])
    await grace.until(lambda: grace.snapshot.moves == 1)

    await second.page.goto(f"{node.url}quick")
    await second.sees("You already have a quick match.")
    await grace.ask("resign")
    await second.press("Search again")
    await second.sees("Looking for an opponent")


async def test_a_match_that_is_made_as_the_connection_drops_is_joined(serve, connect, visit):
    node = await serve(clock=ManualClock())

    def drop_at_the_match(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.close() if '"type":"matched"' in text else socket.send(text))

    ada = await visit(f"{node.url}quick", socket=drop_at_the_match)
    await eventually(lambda: waiting_on(node))
    await be_matched(grace := await connect(node))
    await grace.ask("ready")
    await ada.reaches("playing")
