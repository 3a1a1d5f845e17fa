"""Back, Forward and reload: they show a screen again, and start nothing."""

import json

from playwright.async_api import expect

from harness.visitor import start_race
from tests.browser.multiplayer.tables import race_of_three
from tests.lobby.test_quick_match import seek, waiting_on
from tests.support.clock import ManualClock
from tests.support.waiting import eventually

# Headless Chromium keeps no page in its back-forward cache, so this is the event by which one would come out of it.
RESTORE = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"

BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("Access is denied", "SecurityError"); }});
}"""


async def test_only_a_press_or_a_fresh_link_joins_the_queue(serve, visit):
    node = await serve()
    ada = await visit(node.url)
    page = ada.page

    async def is_empty():
        return not await waiting_on(node)

    async def cancel_and_go_back():
        await page.get_by_role("link", name="Cancel").click()
        await page.go_back()

    async def go_back_and_forward():
        await page.go_back()
        await page.go_forward()

    await ada.press("Quick match")
    for come_back in (cancel_and_go_back, go_back_and_forward, page.reload, lambda: page.evaluate(RESTORE)):
        await eventually(lambda: waiting_on(node))
        await come_back()
        await ada.sees("You are not in the queue.")
        await eventually(is_empty)
        await ada.press("Look for an opponent")
    await page.goto(f"{node.url}quick?draw=3")
    await ada.sees("Looking for an opponent")


async def test_going_back_to_a_match_that_was_called_off_does_not_queue_again(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada, grace = await visit(f"{node.url}quick"), await connect(node, name="Grace")
    await eventually(lambda: waiting_on(node))
    await seek(grace)
    await ada.sees("Waiting for Grace to come to the table.")
    await grace.join(ada.page.url)
    await ada.page.goto(f"{node.url}leaders")
    clock.advance(11)
    await grace.until(lambda: grace.snapshot.result)
    await ada.page.go_back()
    await ada.sees("the race was called off")
    assert not await waiting_on(node)


async def test_a_game_that_was_left_before_it_was_made_is_not_made_on_coming_back(serve, visit):
    node, creates = await serve(), []

    def lose_creates(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: creates.append(json.loads(text)) if '"create"' in text else server.send(text))

    player = await visit(f"{node.url}solo?winnable=yes", socket=lose_creates)
    await eventually(lambda: creates)
    await player.page.reload()
    await player.sees("The cards have not been dealt.")
    await player.page.get_by_role("link", name="Back to the start").click()
    await player.press("Easy bot")
    await eventually(lambda: len(creates) == 2)
    await player.page.go_back()
    await player.page.go_forward()
    await expect(player.button("Easy bot")).to_be_visible()
    await player.page.evaluate("history.go(-2)")
    await player.press("Deal")
    await eventually(lambda: len(creates) == 3)
    assert [create["mode"] for create in creates] == ["solo", "race", "solo"]


async def test_back_closes_a_dialog_and_then_leaves_the_game(serve, visit):
    node = await serve()
    player = await visit(f"{node.url}leaders")
    await player.page.goto(f"{node.url}solo?deal=1")
    await player.reaches("playing")
    room = player.page.url
    for _ in range(2):
        await player.press("Settings")
        await player.page.go_back()
        await expect(player.page.get_by_role("dialog")).to_have_count(0)
        assert player.page.url == room
    await player.page.go_back()
    await player.sees("Nobody is rated yet")


async def test_a_dialog_that_was_closed_costs_no_press_of_back_or_forward(serve, visit):
    player = await visit((await serve()).url)
    page = player.page
    await player.press("Settings")
    await player.type("Escape")
    await player.press("Play solo")
    await player.reaches("playing")
    given_up = page.url
    await player.type("Space n")
    await player.press("Give up")
    await player.reaches_room_after(given_up)
    room = page.url
    await page.go_back()
    await expect(player.button("Play solo")).to_be_visible()
    await page.go_forward()
    await player.reaches("playing")
    assert page.url == room


async def test_with_site_data_blocked_a_reload_keeps_the_seat_and_no_address_has_the_token(serve, visit):
    async def visit_blocked(url):
        visitor = await visit("about:blank")
        await visitor.page.add_init_script(BLOCK_SITE_DATA)
        await visitor.page.goto(url)
        return visitor

    node = await serve()
    ada, grace = await start_race(visit_blocked, node)
    room = grace.page.url
    assert room == f"{node.url}r/{next(iter(node.registry.runners))}"
    await grace.page.reload()
    await grace.reaches("playing")
    await grace.play(["draw"])
    await expect(ada.cards_in("1.waste")).to_have_count(1)

    await ada.page.go_back()
    await ada.page.reload()
    await expect(ada.page.locator(".unfinished a")).to_have_attribute("href", room)
    await ada.page.get_by_role("link", name="Statistics").click()
    await ada.sees("This browser blocks site data")


async def test_back_and_forward_take_a_seat_only_if_no_other_tab_is_using_it(serve, connect, visit):
    ada, bo, _ = await race_of_three(visit, connect, await serve())
    room = ada.page.url
    await ada.page.go_back()
    await bo.until(lambda: bo.presence.away_since[0])
    await ada.page.go_forward()
    await expect(ada.name_plate(0)).to_contain_text("you")

    await ada.page.go_back()
    second = await visit(room, beside=ada)
    await second.reaches("playing")
    await ada.page.go_forward()
    await ada.sees("You are watching your own game.")
    await second.play(["draw"])
    await expect(ada.cards_in("0.waste")).to_have_count(1)
