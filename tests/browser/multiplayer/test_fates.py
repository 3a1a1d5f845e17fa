"""What the page says of players who resign or leave."""

from playwright.async_api import expect

from tests.browser.multiplayer.tables import drop_out, open_table, race_of_three, seat_guest
from tests.browser.scripted_sockets import OfflineServer
from tests.support.clock import ManualClock
from tests.support.positions import race


async def test_a_leader_who_resigned_is_not_passed_over_in_silence(serve, connect, visit):
    ada, bo, cy = await race_of_three(visit, connect, await serve())
    await bo.move("AD1", "f")
    await bo.ask("resign")
    await cy.ask("stuck")
    await ada.press("I\u2019m stuck")
    told = "Bo resigned. The rest could not go on, so the highest of their scores wins."
    await expect(ada.result).to_contain_text(f"You and Cy tie{told}")
    await expect(ada.page.get_by_role("log")).to_contain_text(f"a tie between Ada and Cy. {told}")
    await expect(ada.result.locator("dt")).to_have_text(["Ada", "Bo resigned", "Cy"])
    await ada.page.get_by_role("link", name="Watch the replay").click()
    await ada.page.get_by_role("slider").press("End")
    await ada.sees(told)
    await expect(ada.page.locator(".viewer").get_by_text("tied")).to_have_count(2)


async def test_a_leader_who_has_left_is_not_waited_for(serve, connect, visit):
    clock = ManualClock()
    ada, bo, cy = await race_of_three(visit, connect, await serve(clock=clock))
    await bo.move("AD1", "f")
    await drop_out(bo, cy)
    await expect(ada.name_plate(1)).to_contain_text("away")
    clock.advance(60)
    await expect(ada.toast).to_have_text("Bo has left, and is not waited for.")
    await expect(ada.name_plate(1)).to_contain_text("left")
    await bo.reconnect()
    await expect(ada.toast).to_have_text("Bo is back.")
    await drop_out(bo, cy)
    clock.advance(60)
    await cy.ask("stuck")
    await ada.press("I\u2019m stuck")
    await expect(ada.result).to_contain_text("You and Cy tieBo left the game. The rest could not go on")


async def test_a_claim_tells_who_resigned_from_who_left(serve, connect, visit):
    clock = ManualClock()
    ada, bo, cy = await race_of_three(visit, connect, await serve(clock=clock))
    await bo.ask("resign")
    await drop_out(cy, bo)
    clock.advance(60)
    await expect(ada.page.locator(".notices")).to_contain_text("Cy has left.")
    await ada.press("Claim the win")
    await expect(ada.result).to_contain_text("You win!Bo resigned. Cy left the game.")


async def test_a_claim_in_turns_does_not_blame_the_clock(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await open_table(visit, node, "Turns")
    bo = await seat_guest(connect, node, ada, "Bo")
    await ada.press("Ready")
    await ada.reaches("playing")
    await bo.close()
    await expect(ada.name_plate(1)).to_contain_text("away")
    clock.advance(60)
    await ada.press("Claim the win")
    await expect(ada.result).to_contain_text("You win!Bo left the game.")


async def test_a_card_that_lost_its_place_is_told_so_whatever_lies_there_now(serve, visit):
    side = {"t0": "?? 9S", "stock": "5C"}
    server = OfflineServer(race(side | {"t1": "2H"}, side | {"t1": "3H 2H AH"}))
    ada = await server.open(serve, visit)
    await ada.hold("2H", over="f0")
    server.rival_plays("AH>f 2H>f 3H>f")
    await expect(ada.cards_in("f0").last).to_have_attribute("data-card", "3H1")
    await ada.page.mouse.up()
    await expect(ada.toast).to_have_text("Bo got there first with the 2 of hearts.")
