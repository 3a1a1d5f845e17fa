"""Before the deal: who is away, what that costs, and who gets a seat."""

from playwright.async_api import expect

from harness.visitor import start_race
from tests.browser.multiplayer.tables import drop_out, open_table, seat_guest
from tests.browser.site.test_every_screen import audit
from tests.support.clock import ManualClock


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
    await seat_guest(connect, node, ada, "Bo")
    await audit(ada)
    for level in ("Hard bot", "Easy bot"):
        await ada.press("Add a bot")
        await ada.press(level)
    await expect(ada.button("Add a bot")).to_be_hidden()
    await ada.press("Ready")
    await ada.reaches("playing")
    await expect(ada.page.locator(".name-plate bdi")).to_have_text(["Ada", "Bo", "Easy bot 2", "Hard bot"])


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
