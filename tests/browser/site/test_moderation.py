"""Reporting from the page, and what it says to a player whom the host has dealt with."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_server.players import identity
from tests.browser.legibility import assert_legible
from tests.browser.scripted_sockets import SlowLine
from tests.support.clients import begin_game
from tests.support.rated import beat


@pytest.fixture
async def node(serve):
    return await serve()


async def test_a_name_is_reported_from_a_list_and_a_game_from_its_room(node, connect, visit):
    spammer, bo = await connect(node, name="<b>Buy pills</b>"), await connect(node, name="Bo")
    await beat(spammer, bo)
    await begin_game(spammer, [bo], "race")
    visitor = await visit(f"{node.url}leaders", device=PHONE)

    async def report(opening, who, why):
        await visitor.press(opening)
        await visitor.page.get_by_label("Who").select_option(label=who)
        await visitor.page.get_by_label("Reason").select_option(label=why)
        await assert_legible(visitor.page)
        await visitor.press("Send report")
        await visitor.sees("Your report has been sent.")
        await visitor.press("Done")

    await report("Report a player", "1. <b>Buy pills</b>", "Offensive or spam name")
    await visitor.page.goto(f"{node.url}r/{bo.snapshot.room}?watch")
    await report("Report", "The whole game", "Cheating")
    reports = await node.app.reports.about(spammer.welcome.player)
    assert [(each.reason, each.room) for each in reports] == [("name", None), ("cheating", bo.snapshot.room)]


async def test_a_program_is_labelled_and_a_racer_can_report_it_once_the_race_is_over(node, connect, open_as):
    ada, program = await connect(node, name="Ada"), await connect(node, name="Deep Red", bot=True)
    await begin_game(ada, [program], "race")
    racer = await open_as(ada, f"r/{ada.snapshot.room}")
    await expect(racer.name_plate(1)).to_contain_text("bot")
    await expect(racer.button("Report")).to_be_hidden()
    await program.ask("resign")
    await racer.press("Report")
    await racer.press("Send report")
    await racer.sees("Your report has been sent.")


async def test_a_player_is_told_why_a_name_is_refused_and_that_they_are_banned(node, visit):
    line = SlowLine()
    player = await visit(node.url, socket=line.connect)
    await player.fill("Your name", "Admin")
    await player.link("Leaders").click()
    await player.sees("Nobody is rated yet")
    token = await player.page.evaluate("localStorage['solitaire.token']")
    await node.app.measures.sanction((await identity.holder_of(node.app.store, token)).player, "banned")
    await player.page.reload()
    await player.sees("The site's host has banned you, so you are on no public list.")
    await player.link("Quick match").click()
    await player.sees("The site's host has banned you. You can still play solo and with friends.")
    line.hold()  # Or Home's own connection could have the name refused while the field is still in use.
    await player.link("Back to the start").click()
    await player.fill("Your name", "The host")
    await player.type("Tab")
    line.release()
    why = "That name could be taken for a bot or the host."
    await expect(player.page.get_by_label("Your name")).to_have_js_property("validationMessage", why)
    await player.sees(why)
    await player.link("Leaders").click()
    await player.sees("Nobody is rated yet")
    await player.sees(f"{why} You are")
