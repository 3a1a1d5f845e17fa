"""A connection that drops, or dies without a word."""

from playwright.async_api import expect

from harness.visitor import start_race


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
    ada, grace = await start_race(visit, await serve())
    line, stock = await Line().tap(ada), await ada.aim("stock")
    # Chromium may fetch the icon again at any moment, and would log an error if that were while offline.
    await ada.page.route("**/icon.svg", lambda route: route.fulfill(status=204))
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
