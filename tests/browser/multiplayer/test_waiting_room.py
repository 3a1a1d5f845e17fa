"""Before the deal: who is away, what that costs, and who gets a seat."""

import pytest
from playwright.async_api import expect

from harness.visitor import start_race
from tests.browser.multiplayer.tables import begin, drop_out, invited, open_table, seat_guest
from tests.browser.site.test_every_screen import audit
from tests.support.clock import ManualClock

SCREENS = [(1366, 768), (820, 1180), (1180, 820), (390, 844), (844, 390)]

PLACES_OF_CONTROLS = """async panel => {
    await Promise.all(panel.getAnimations().map(animation => animation.finished));
    return [...panel.querySelectorAll("button, input")].map(control => {
        const { x, y, width } = control.getBoundingClientRect();
        return [x, y, width].map(Math.round);
    });
}"""


async def test_the_host_is_told_that_a_guest_is_away_and_then_that_the_seat_is_free(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await open_table(visit, node, "Race of 3")
    bo, cy = [await seat_guest(connect, node, ada, name) for name in ("Bo", "Cy")]
    status = ada.page.locator(".waiting [role=status]").first
    await expect(status).to_contain_text("Everyone is here.")
    await drop_out(bo, cy)
    await expect(status).to_have_text("Bo is away. A guest\u2019s seat is kept for a minute.")
    clock.advance(60)
    await expect(status).to_contain_text("Bo was away for a minute, so that seat is free again. Send this link")


async def test_a_player_who_comes_back_is_told_what_a_minute_away_has_cost(serve, connect, visit):
    clock, sockets, line_is_up = ManualClock(), [], True

    def line(socket):
        sockets.append(socket)
        return socket.connect_to_server() if line_is_up else socket.close()

    node = await serve(clock=clock)
    host = await connect(node, name="Ada")
    bo = await visit(f"{node.url}r/{(await host.create('race')).room}", socket=line)
    await bo.press("Take the seat")
    await bo.press("Ready")
    await host.until(lambda: host.snapshot.seats[1] and host.snapshot.seats[1].ready)
    line_is_up = False
    await sockets[-1].close()
    await host.until(lambda: host.presence.away_since[1])
    clock.advance(60)
    await host.until(lambda: not host.snapshot.seats[1])
    line_is_up = True
    await bo.sees("You were away for a minute, so your seat was given up.")
    await expect(bo.button("Take the seat")).to_be_visible()


async def test_a_race_of_four_keeps_its_seats_for_people_until_the_host_gives_one_to_a_bot(serve, connect, visit):
    node = await serve()
    ada = await open_table(visit, node, "Race of 4")
    await ada.sees("Send this link to 3 friends.")
    bo = await seat_guest(connect, node, ada, "Bo")
    await audit(ada)
    for level in ("Hard bot", "Easy bot"):
        await ada.press("Add a bot")
        await ada.press(level)
    await expect(ada.button("Add a bot")).to_be_disabled()
    await begin(bo, ada)
    await expect(ada.page.locator(".name-plate bdi")).to_have_text(["Ada", "Bo", "Easy bot 2", "Hard bot"])


@pytest.mark.animated
async def test_no_control_moves_as_seats_fill_and_free(serve, connect, visit):
    node = await serve()
    ada = await open_table(visit, node, "Race of 3")
    await ada.sees("This link works only on this computer")

    async def places():
        found = {}
        for width, height in SCREENS:
            await ada.page.set_viewport_size({"width": width, "height": height})
            found[width] = await ada.page.locator(".waiting").evaluate(PLACES_OF_CONTROLS)
            for control in (ada.button("Ready"), ada.page.locator(".waiting .invite input")):
                await expect(control).to_be_in_viewport(ratio=1)
        return found

    await expect(ada.page.locator(".club-note")).to_be_attached()  # It comes late, and its hidden button is counted.
    alone = await places()
    bo = await seat_guest(connect, node, ada, "Bo")
    await seat_guest(connect, node, ada, "Cy")
    await ada.sees("Everyone is here.")
    assert await places() == alone
    await audit(ada)
    await ada.press("Change the game")
    await ada.page.get_by_role("button", name="Remove Bo").click()
    await ada.press("Remove")
    await bo.until(lambda: bo.snapshot.seat is None)
    await ada.type("Escape")
    await ada.sees("Send this link to a friend.")
    assert await places() == alone


async def test_with_no_clock_a_player_who_is_away_is_seen_to_be_ready(serve, connect, visit):
    ada, bo = await invited(visit, connect, await serve(), rules={"no_clock": True})
    await ada.ask("ready")
    await ada.close()
    await expect(bo.name_plate(0)).to_contain_text("ready · away")


async def test_ones_own_game_on_the_watch_page_is_watched_and_the_seat_is_offered(serve, visit):
    node = await serve()
    ada, _ = await start_race(visit, node)
    await ada.page.get_by_role("button", name="Spectators").click()
    await ada.page.get_by_role("dialog").get_by_label("List this game").check()
    await ada.type("Escape")
    second = await visit(f"{node.url}watch", beside=ada)
    await second.page.get_by_role("link", name="Ada").click()
    await second.sees("You are watching your own game.")
    await second.page.reload()
    await second.sees("You are watching your own game.")
    await ada.page.bring_to_front()
    await ada.play(["draw"])
    await expect(second.cards_in("0.waste")).to_have_count(1)
    await second.press("Play here")
    await ada.sees("You are playing this game in another tab")
