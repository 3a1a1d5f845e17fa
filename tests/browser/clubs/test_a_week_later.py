"""Two people, on a tablet and a phone, from one race to a club that is still there after a week and a restart."""

import re

from playwright.async_api import expect

from harness.visitor import PHONE, TABLET
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from tests.browser.site.test_every_screen import audit
from tests.support.clock import ManualClock

WEEK = 7 * 24 * 60 * 60


async def tap(person, *labels):
    for label in labels:
        await person.button(label).last.tap()


async def deal(label, *people):
    for person in people:
        await tap(person, label)
    for person in people:
        await person.reaches("playing")


async def first_race(visit, node):
    ada = await visit(node.url, device=TABLET)
    await ada.fill("Your name", "Ada")
    await tap(ada, "Race a friend")
    await ada.reaches("waiting")
    grace = await visit(await ada.page.get_by_label("Invite link").input_value(), device=PHONE)
    await grace.fill("Your name", "Grace")
    await tap(grace, "Take the seat")
    await deal("Ready", ada, grace)
    await tap(grace, "Resign", "Resign")
    return ada, grace


async def match_with_a_head_start_and_a_pause(ada, grace, clock):
    await tap(ada, "Change the rules")
    await ada.page.get_by_role("radio", name="To wins").tap()
    await ada.page.get_by_role("spinbutton", name="Wins needed").fill("2")
    await tap(ada, "Save")
    await grace.sees("First to 2 wins")
    await tap(ada, "Start a game")
    await ada.sees("Grace has been called")
    await grace.sees("Ada is waiting to play")
    await tap(grace, "Join the game")
    await expect(ada.name_plate(1)).to_contain_text("Grace")
    await tap(ada, "Change the game")
    await ada.page.get_by_role("spinbutton", name="Head start for Grace").fill("7")
    await tap(ada, "Save")
    await expect(grace.page.locator(".waiting")).to_contain_text("Grace +7")
    await deal("Ready", ada, grace)
    await expect(ada.name_plate(1).locator(".score")).to_have_text("7")

    await tap(grace, "Pause")
    await ada.sees("Grace paused the game.")
    clock.advance(600)
    for person in (ada, grace):
        await tap(person, "Go on")
    await expect(ada.page.locator(".board")).to_be_visible()
    await tap(ada, "Resign", "Resign")
    await deal("Next round", ada, grace)
    await tap(ada, "Resign", "Resign")
    await expect(grace.result).to_contain_text("You win the match!")


async def test_from_one_race_to_a_club_through_a_match_and_back_a_week_later(serve, visit, tmp_path):
    clock = ManualClock()
    settings = {"store": f"sqlite:///{tmp_path}/kept.db", "countdown": 0, "no_rate_limits": True}
    async with run_node(Settings(port=0, **settings), clock) as node:
        ada, grace = await first_race(visit, node)
        await tap(ada, "Make a club")
        await expect(ada.page.locator("h1")).to_have_text("Ada and Grace")
        await expect(grace.toast).to_contain_text("This table is now a club")
        await ada.sees("Grace is here")
        await tap(grace, "Go to the club")
        await grace.sees("Ada leads by 1 after 1 game.")
        link = await grace.page.get_by_label("Link to the club").input_value()
        await match_with_a_head_start_and_a_pause(ada, grace, clock)
        await audit(grace)
        await tap(grace, "Go to the club")
        await grace.sees("Grace won the match")
        for person in (ada, grace):
            await person.page.goto("about:blank")

    clock.advance(WEEK)
    await serve(clock=clock, port=node.port, **settings)
    await grace.page.goto(link)
    await expect(grace.page.locator(".standings tbody tr")).to_have_text(
        [re.compile(r"^1Grace \(you\)1 match won · Head start 723$"), "2AdaFounder13"]
    )
    await grace.sees("Grace leads by 1 after 3 games.")
    await grace.sees("Nobody else is here")
    await tap(grace, "Start a game")
    await grace.reaches("waiting")
    await ada.page.goto(link)
    await tap(ada, "Join the game")
    await deal("Ready", ada, grace)
    await expect(ada.name_plate(0).locator(".score")).to_have_text("7")
    await expect(ada.page.locator(".match-standing")).to_contain_text("Round 1 · First to 2 wins")
    await ada.page.goto(link)
    await ada.link("Replay of game").last.tap()
    await expect(ada.page.locator(".board")).to_be_visible()
