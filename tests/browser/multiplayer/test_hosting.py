"""The host changes the game in the waiting room, and everyone sees it before they say Ready."""

from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.multiplayer.tables import begin, invited, seat_guest
from tests.browser.site.test_every_screen import audit

WITHDRAWN = "The game has changed, so say again that you are ready."


async def hosting(visit, node, **terms):
    """Ada is at the page, in a room that she has opened on these terms."""
    ada = await visit(node.url)
    await ada.fill("Your name", "Ada")
    opening = "async request => (await importModule('app/router.js')).go('', request)"
    await ada.page.evaluate(opening, {"type": "create", "mode": "race", **terms})
    await ada.reaches("waiting")
    return ada


async def test_the_host_changes_everything_behind_one_button(serve, connect, visit):
    node = await serve()
    ada = await hosting(visit, node)
    await ada.press("Change the game")
    await expect(ada.page.get_by_label("The shift")).to_be_disabled()
    for choice in ("Turns", "Three cards", "To wins"):
        await ada.page.get_by_role("radio", name=choice).check()
    for rule in ("The shift", "No clock"):
        await ada.page.get_by_label(rule).check()
    await ada.press("Lower: Wins needed")
    bo = await seat_guest(connect, node, ada, "Bo")
    head_start = ada.page.get_by_role("spinbutton", name="Head start for Bo")
    await head_start.fill("99")
    await ada.type("Tab")
    await expect(head_start).to_have_value("40")
    await audit(ada)
    await ada.press("Save")

    await expect(ada.page.locator(".terms")).to_contain_text("First to 2 winsHead start: Bo +40.The shift")
    await expect(ada.button("Change the game")).to_be_focused()
    await bo.until(lambda: bo.snapshot.mode == "turns")
    assert (bo.snapshot.rules.draw, bo.snapshot.rules.shift, bo.snapshot.rules.no_clock) == (3, True, True)
    assert not bo.snapshot.seats[1].ready
    await begin(bo, ada)
    await expect(ada.button("End turn")).to_have_count(1)
    assert await ada.piles() == bo.snapshot.piles


async def test_a_guest_is_asked_again_and_plays_from_a_new_seat_at_a_smaller_table(serve, connect, visit):
    node = await serve()
    ada, cy = [await connect(node, name=name) for name in ("Ada", "Cy")]
    await cy.join((await ada.create("race", seats=4)).room)
    bo = await visit(f"{node.url}r/{ada.snapshot.room}", device=PHONE)
    await bo.fill("Your name", "Bo")
    await bo.press("Take the seat")
    await bo.press("Ready")
    await expect(bo.name_plate(2)).to_contain_text("ready")
    await expect(bo.button("Change the game")).to_be_hidden()
    await bo.press("Settings")
    await ada.ask("unseat", player=cy.snapshot.seats[1].player)
    await ada.ask("configure", seats=2, handicap=[0, 7], match={"points": 100})
    await expect(bo.page.locator(".name-plate")).to_have_count(2)
    await bo.press("Close")
    await bo.sees(WITHDRAWN)
    await expect(bo.page.locator(".terms")).to_contain_text("To 100 points")
    await audit(bo)
    await begin(ada, bo)
    bo.seat = 1
    await bo.play(["draw"])
    await ada.until(lambda: ada.snapshot.piles["1.waste"])
    assert await bo.piles() == ada.snapshot.piles


async def test_the_host_removes_a_guest_and_plays_short_handed(serve, connect, visit):
    node = await serve()
    ada = await hosting(visit, node, seats=3)
    bo = await visit(ada.page.url)
    await bo.fill("Your name", "Bo")
    await bo.press("Take the seat")
    await expect(ada.name_plate(1)).to_contain_text("Bo")
    cy = await seat_guest(connect, node, ada, "Cy")
    await ada.press("Change the game")
    await expect(ada.page.get_by_role("radio", name="Turns")).to_be_disabled()
    await ada.press("Remove Bo")
    await ada.press("Remove")
    await bo.sees("The host has removed you from your seat.")
    await expect(bo.button("Take the seat")).to_be_hidden()
    await expect(ada.page.get_by_role("radio", name="Turns")).to_be_enabled()
    await ada.press("Close")
    await ada.press("Play with just 2")
    await cy.until(lambda: cy.snapshot.seat == 1)
    await begin(cy, ada)
    await bo.reaches("playing")


async def test_a_host_who_adds_a_bot_can_still_take_a_head_start_and_a_new_race_keeps_it(serve, visit):
    ada = await hosting(visit, await serve())
    await ada.press("Add a bot")
    await ada.press("Hard bot")
    await expect(ada.name_plate(1)).to_contain_text("Hard bot")
    await ada.press("Change the game")
    await ada.page.get_by_role("spinbutton", name="Head start for Ada").fill("7")
    await ada.press("Save")
    await ada.sees("Head start: Ada +7.")
    await ada.press("Ready")
    await ada.press("Resign")
    await ada.press("Resign")
    await ada.press("New race")
    await ada.reaches("playing")
    await expect(ada.name_plate(0).locator(".score")).to_have_text("7")


async def test_agreeing_to_a_rematch_is_not_agreeing_to_what_its_host_makes_of_it(serve, connect, visit):
    ada, bo = await invited(visit, connect, await serve())
    await begin(ada, bo)
    await ada.ask("resign")
    await ada.ask("rematch")
    await bo.press("Accept rematch")
    await ada.until(lambda: ada.snapshot.next_room)
    await ada.join(ada.snapshot.next_room)
    await ada.until(lambda: ada.snapshot.seats[1].ready)
    await ada.ask("configure", handicap=[40, 0])
    await ada.ask("ready")
    await bo.sees(WITHDRAWN)
    await expect(bo.name_plate(0)).to_contain_text("ready")
    await bo.press("Ready")
    await bo.reaches("playing")
