"""Getting into a race, and into the next one."""

from playwright.async_api import expect

from harness.visitor import start_race


async def open_room(visit, node):
    host = await visit(node.url)
    await host.press("Race a friend")
    await host.reaches("waiting")
    return host


async def finish_race(visit, node):
    ada, grace = await start_race(visit, node)
    await grace.press("Resign")
    await grace.press("Resign")
    return ada, grace


async def tab_to(player, label):
    for _ in range(20):
        if await player.button(label).and_(player.page.locator(":focus")).count():
            return
        await player.type("Tab")
    raise AssertionError(f"Tab does not reach {label}")


async def test_a_link_that_works_only_on_this_computer_says_so_and_can_be_copied(serve, visit):
    host = await open_room(visit, await serve())
    await host.sees("make share")
    await host.press("Copy")
    await host.press("Settings")
    await host.page.get_by_label("Your name").last.focus()
    await host.type("ControlOrMeta+v")
    assert host.page.url.startswith(await host.page.get_by_label("Your name").last.input_value() or "nothing pasted")


async def test_on_localhost_the_invitation_has_the_address_that_friends_can_reach(serve, visit):
    host = await visit((await serve()).url)
    sharing = {"local": True, "address": "http://192.0.2.5:8000/"}
    await host.page.route("**/sharing", lambda route: route.fulfill(json=sharing))
    await host.press("Race a friend")
    await host.sees("You are on localhost")
    await expect(host.page.get_by_label("Invite link")).to_have_value(f"http://192.0.2.5:8000/r/{host.page.url[-6:]}")


async def test_the_invite_dialog_closes_for_the_countdown(serve, visit):
    host = await open_room(visit, await serve(countdown=30))
    await host.press("Ready")
    await host.press("QR code")
    await expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    guest = await visit(host.page.url)
    await guest.press("Take the seat")
    await guest.press("Ready")
    await expect(host.page.get_by_role("dialog")).to_have_count(0)
    await expect(host.page.locator(".countdown")).to_be_visible()


async def test_a_rematch_keeps_the_tally_and_takes_the_spectator_along(serve, visit):
    ada, grace = await finish_race(visit, await serve())
    first_room = ada.page.url
    watcher = await visit(first_room)
    await watcher.reaches("finished")
    await ada.press("Rematch")
    await grace.press("Accept rematch")
    for person in (ada, grace, watcher):
        await person.reaches("playing")
    assert watcher.page.url == ada.page.url != first_room
    await grace.press("Resign")
    await grace.press("Resign")
    await expect(watcher.result).to_contain_text("Wins: Ada 2 · Grace 0")

    latecomer = await visit(first_room)
    await latecomer.press("Go to the rematch")
    await latecomer.page.wait_for_url(ada.page.url)


async def test_a_rematch_offer_is_withdrawn_by_going_elsewhere(serve, visit):
    ada, grace = await finish_race(visit, await serve())
    await ada.press("Rematch")
    await grace.sees("Ada would like a rematch.")
    await ada.page.get_by_role("link", name="Home").click()
    await grace.sees("Ada is no longer here.")
    await expect(grace.button("Accept rematch")).to_have_count(0)


async def test_reactions_are_seen_unless_muted(serve, visit):
    ada, grace = await start_race(visit, await serve())
    await grace.press("React")
    await grace.page.get_by_role("radio", name="Muted").check()
    await grace.press("Good luck!")
    await expect(ada.name_plate(1)).to_contain_text("Good luck!")
    await ada.press("React")
    await ada.press("Thanks!")
    await ada.play(["draw"])
    await expect(grace.cards_in("0.waste")).to_have_count(1)
    assert "Thanks!" not in await grace.name_plate(0).inner_text()


async def test_the_keyboard_alone_goes_from_home_through_a_race_to_a_rematch(serve, visit):
    ada = await visit((await serve()).url)
    await tab_to(ada, "Race a friend")
    await ada.type("Enter")
    await ada.reaches("waiting")
    grace = await visit(ada.page.url)
    for player, label in [(grace, "Take the seat"), (grace, "Ready"), (ada, "Ready")]:
        await expect(player.button(label)).to_be_focused()
        await player.type("Enter")
    await ada.reaches("playing")
    await ada.type("Space")
    await expect(grace.cards_in("0.waste")).to_have_count(1)
    await tab_to(ada, "Resign")
    await ada.type("Enter Tab Enter")
    for player in (ada, grace):
        await expect(player.result.get_by_role("heading")).to_be_focused()
        await player.type("Tab Enter")
    await ada.reaches("playing")
