"""Clubs on the home screen."""

from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.site.test_every_screen import audit, audit_dialogs
from tests.support.clients import begin_game


async def test_a_passer_by_connects_to_nothing_until_they_make_a_club(node, visit):
    sockets = []
    person = await visit(node.url, socket=lambda socket: sockets.append(socket.connect_to_server()))
    await expect(person.page.locator("main :is(a, button, input, select):visible")).to_have_count(16)
    await audit_dialogs(person, "Club or tournament")
    assert sockets == []
    await person.press("Club or tournament")
    await person.fill("Name of the club", "Sundays")
    await person.type("Enter")
    await person.sees("You are the only member so far.")
    await audit(person)
    link = person.page.url
    await person.page.go_back()
    await expect(person.link("Sundays")).to_contain_text("1 member")
    await person.fill("Room code", link[-6:].lower())
    await person.press("Join or watch")
    await expect(person.page).to_have_url(link)


async def test_clubs_are_listed_by_who_is_waiting_and_kept_fresh_in_place(pair, open_as):
    ada, bo = pair
    await begin_game(ada, [bo], "turns", club=ada.club.code, deal=1, rules={"no_clock": True})
    await ada.ask("draw")
    lunch = await ada.ask("create_club", name="Lunch")
    await bo.ask("join_club", code=lunch.code)
    person = await open_as(bo, "", device=PHONE)
    clubs = person.page.locator(".own-clubs a")
    await expect(clubs).to_have_text(["SundaysYour turn against Ada"])
    await expect(person.page.locator(".unfinished a")).to_contain_text("Your turn")
    await audit(person)
    await person.press("+1 club")
    await expect(person.link("Lunch")).to_contain_text("Ada is here")

    await person.page.clock.install()
    await person.page.reload()
    await expect(clubs).to_have_count(2)
    await bo.ask("draw")
    await ada.create("race", club=lunch.code)
    await bo.until(lambda: bo.club.code == lunch.code and bo.club.room)
    await person.page.clock.fast_forward(10_000)
    await expect(clubs.last).to_have_text("LunchAda is waiting to play")
    await person.hide_tab(False)
    await expect(clubs.first).to_have_text("LunchAda is waiting to play")
