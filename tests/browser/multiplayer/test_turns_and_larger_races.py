"""Taking turns, and races for more than two. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

import itertools

from playwright.async_api import expect

from harness.visitor import PHONE
from harness.winning_lines import SHORTEST
from tests.browser.board.test_layout import SCREENS, WORST, apart, look, width, within
from tests.browser.multiplayer.tables import open_table, seat_guest
from tests.browser.scripted_sockets import OfflineServer
from tests.browser.site.test_every_screen import audit
from tests.support.clock import ManualClock
from tests.support.positions import race


async def test_turns_pass_by_a_draw_or_by_the_clock_and_the_page_says_whose_it_is(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await open_table(visit, node, "Turns", "None")
    grace = await seat_guest(connect, node, ada, "Grace")
    await ada.press("Ready")
    turn, heard = ada.page.locator(".turn"), ada.page.locator(".announcer")
    await expect(turn).to_contain_text("Your turn1:")
    await expect(heard).to_contain_text("Your turn.")
    await audit(ada)
    await ada.type("?")
    keys = ada.page.locator(".keys dl").last.locator("dd")
    await expect(keys).to_have_text(["End turn", "Pause", "Full screen", "List the keys", "Leave full screen"])
    await ada.type("Escape")

    await ada.play(["4C>t0"])
    await ada.press("End turn")
    await expect(turn).to_contain_text("Their turn")
    await expect(heard).to_contain_text("Grace\u2019s turn.")
    assert await ada.toast.text_content() == ""
    await expect(ada.button("End turn")).to_be_disabled()
    before = await ada.piles()
    await ada.play(["draw"])
    await expect(ada.toast).to_have_text("It is not your turn.")
    assert await ada.piles() == before

    clock.advance(90)
    await expect(ada.toast).to_have_text("Grace\u2019s time ran out.")
    clock.advance(80)
    await ada.press("I\u2019m stuck")  # the answer tells the page the server's time
    await expect(ada.page.locator(".notices")).to_contain_text("Your turn ends in")
    await ada.type("e")
    await grace.until(lambda: len(grace.snapshot.piles["0.waste"]) == 2)
    clock.advance(90)
    await expect(ada.result).to_contain_text("You win!Grace did not play in time.")


async def test_a_race_of_four_goes_on_without_those_who_leave(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await open_table(visit, node, "Race of 4", "1", SHORTEST["deal"], device=PHONE)
    await ada.sees("Send this link to 2 friends.")
    grace, alan = [await seat_guest(connect, node, ada, name) for name in ("Grace", "Alan")]
    await ada.press("Ready")
    await ada.reaches("playing")
    await expect(ada.page.locator(".foundation")).to_have_count(16)
    await expect(ada.name_plate(3).locator(".state")).to_have_text("bot")

    await grace.ask("resign")
    await expect(ada.toast).to_have_text("Grace resigned.")
    await ada.swipe("AD", "f15")
    await expect(ada.name_plate(0).locator(".score")).to_have_text("1")
    await audit(ada)

    await ada.press("Resign")
    await ada.press("Resign")
    await expect(ada.page.locator(".notice", has_text="The others play on.")).to_be_visible()
    await alan.ask("resign")
    await expect(ada.result).to_contain_text("Medium bot winsYou, Grace and Alan resigned.")
    await expect(ada.result.locator("dd")).to_have_text(["1", "0", "0", "0"])


async def test_a_race_left_to_bots_says_so_in_a_result_that_fits_every_screen(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada = await open_table(visit, node, "Race of 4", "2", SHORTEST["deal"])
    grace = await seat_guest(connect, node, ada, "Wolfgang Amadeus Mozart")
    await ada.press("Ready")
    await ada.reaches("playing")
    await ada.play(["AD>f"])
    await grace.ask("resign")
    await ada.press("Resign")
    await ada.press("Resign")
    await expect(ada.page.locator(".notice", has_text="The others play on.")).to_be_visible()
    room = ada.page.url
    await ada.page.goto("about:blank")
    await grace.join(room, "spectator")
    await grace.until(lambda: all(grace.presence.away_since[:2]))
    clock.advance(3)
    await grace.until(lambda: grace.snapshot.result)
    await ada.page.goto(room)
    told = "resigned. Only bots were left, so the highest of their scores wins."
    await expect(ada.result).to_contain_text(f"You and Wolfgang Amadeus Mozart {told}")
    await expect(ada.result).to_be_visible()
    for screen in SCREENS:
        await look(ada, screen)
        assert await ada.result.evaluate("panel => panel.scrollHeight <= panel.clientHeight"), screen
    await ada.page.get_by_role("link", name="Watch the replay").click()
    await ada.page.get_by_role("slider").press("End")
    await ada.sees(f"Ada and Wolfgang Amadeus Mozart {told}")


async def test_the_worst_table_of_four_fits_every_screen_with_foundations_that_a_finger_can_hit(serve, visit):
    player = await OfflineServer(race(*[WORST] * 4, draw=3)).open(serve, visit)
    for screen in SCREENS:
        seen = await look(player, screen)
        piles = seen["piles"]
        assert not seen["scrolls"], screen
        assert [pile for pile in piles if not within(piles[pile], seen["board"])] == [], screen
        assert [(a, b) for a, b in itertools.combinations(piles, 2) if not apart(piles[a], piles[b])] == [], screen
        assert seen["covered"] == [], screen
        assert width(piles["0.t0"]) >= 42, screen
        assert width(piles["f15"]) >= 36, screen
