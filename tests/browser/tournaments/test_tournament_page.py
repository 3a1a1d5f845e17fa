"""A tournament's page and wall off the main path: clubs, second tabs, leaving, a large field, and legibility."""

import asyncio
import csv

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.site.test_every_screen import audit, audit_dialogs
from tests.support.clubs import found_club
from tests.support.tournaments import begin, enter, hold, turn_up
from tests.support.waiting import eventually

AS_CSV = """async names => {
    const { standingsAsCsv } = await importModule("tournaments/csv.js");
    return standingsAsCsv({ standings: names.map(name => ({ name })) });
}"""


@pytest.fixture
async def node(serve, clock):
    return await serve(clock)


@pytest.fixture
async def people(node, connect):
    return [await connect(node, name=name) for name in ("Org", "Ada", "Bo")]


async def test_a_club_holds_one_at_nerts_and_keeps_its_winner_and_every_step_is_legible(
    people, open_as, node, visit, clock
):
    org, ada, bo = people
    await found_club(org, name="Sundays")
    host = await open_as(org, device=PHONE)
    await host.press("Hold a tournament")
    await host.fill("Name of the tournament", "Spring cup")
    await host.page.get_by_role("radio", name="Nerts").check()
    await audit(host)
    await host.press("Make the tournament")
    await host.sees("Nerts · 30 minutes · 0 players")
    code = host.page.url[-6:]
    for player in (ada, bo):
        await enter(player, code)
    await host.press("Start the tournament")
    await begin(ada, bo)
    await eventually(lambda: clock.advance(0.05) or host.page.locator(".game-tile").count())
    await host.page.locator(".game-tile").tap()
    await audit(host)
    wall = await visit(f"{node.url}t/{code}/wall")
    await expect(wall.page.locator(".live-table [data-card]")).to_have_count(10)
    await audit(wall)
    await host.page.locator(".standings").get_by_role("button", name="Bo").tap()
    await audit(host)
    for _ in range(2):
        await host.press("Remove")
    await host.sees("A removed player: -26")
    await host.press("Let back in")
    await audit_dialogs(host, "Private link")
    for _ in range(2):
        await host.press("End it")
    await expect(host.page.locator(".podium")).to_contain_text("Ada")
    await audit(host)
    await host.page.goto(f"{node.url}c/{org.club.code}")
    await host.sees("Ada won")
    await host.page.goto(f"{node.url}tournaments")
    await host.link("Open Spring cup").tap()
    await host.sees("Share the results")


async def test_only_the_page_that_waited_goes_to_the_game_and_whoever_leaves_it_sits_out(people, open_as, node, clock):
    org, ada, bo = people
    code = await hold(org)
    phone = await open_as(ada, "", device=PHONE)
    await phone.fill("Room code", code.lower())
    await phone.press("Join or watch")
    await phone.button("Join").dblclick(delay=100)
    second = await open_as(ada, f"t/{code}")
    await expect(second.button("Sit out")).to_be_visible()
    await second.link("Play").first.click()
    await expect(second.link("Your tournament")).to_contain_text("Friday")
    assert (await enter(org, code, role="spectator")).standings[0].status == "waiting"
    await phone.link("Leaders").tap()
    await org.until(lambda: org.tournament.standings[0].status == "sitting_out")
    await phone.page.go_back()
    await phone.press("Play again")
    wall = await open_as(ada, f"t/{code}/wall")
    await enter(bo, code)
    await turn_up(bo)
    await phone.reaches("playing")
    await expect(phone.button("Pause")).to_be_hidden()
    await eventually(lambda: clock.advance(0.05) or wall.page.locator(".live-players").count())
    laptop = await open_as(ada, f"t/{code}")
    await expect(laptop.button("Play here")).to_be_visible()
    await second.page.goto(f"{node.url}t/{await hold(bo)}#key=wrong")
    await second.sees("That is not this tournament's private link.")
    await phone.page.get_by_role("link", name="Home").tap()
    await phone.press("Keep playing")
    await org.ask("end_tournament", code=code)
    organiser = await open_as(org, f"t/{code}")
    for _ in range(2):
        await organiser.press("Stop the games")
    await expect(phone.result).to_contain_text("The organiser stopped the game")
    await expect(phone.result).to_contain_text("Place 1 of 2 · 1 point")
    await audit(phone)


async def test_a_page_that_loads_just_after_the_pairing_still_takes_the_seat(people, open_as):
    org, ada, bo = people
    code = await hold(org, ada, bo)
    await turn_up(bo)
    await (await open_as(ada, f"t/{code}")).reaches("playing")


@pytest.mark.animated
async def test_in_a_large_field_the_wall_turns_its_pages_and_a_player_sees_their_own_row(node, connect, open_as):
    crowd = [await connect(node, name=f"Player {number}") for number in range(1, 36)]
    code = await hold(crowd[0], *crowd, start=False)
    last = await open_as(crowd[-1], f"t/{code}")
    await expect(last.page.locator(".standings tbody tr")).to_have_count(20)
    await expect(last.page.locator(".standings tfoot")).to_contain_text("Player 35you")
    await last.press("Show all 35")
    await expect(last.page.locator(".standings tbody tr")).to_have_count(35)
    await asyncio.gather(*(player.ask("sit_out", code=code) for player in crowd))
    await crowd[0].ask("start_tournament", code=code)
    await last.page.clock.install()
    await last.page.goto(f"{node.url}t/{code}/wall")
    rows = last.page.locator(".wall-rows")
    for number in (20, 30, 35):
        await expect(rows).to_contain_text(f"Player {number}")
        await expect(rows.locator("[aria-posinset='1']")).to_contain_text("Player 1")
        await last.page.clock.fast_forward(6_000)


async def test_no_name_becomes_a_formula_or_a_number_in_a_spreadsheet(node, visit):
    kept = ["Zoë", 'A "B", C', "R2D2", "Ann-Marie"]
    marked = {name: f"'{name}" for name in ("=1+1", "+1", "-x", "@me", "\uff1d1", "007", "3/4")} | {"a;=1": "a;'=1"}
    person = await visit(f"{node.url}tournaments")
    await person.sees("Everyone scans one code")
    saved = await person.page.evaluate(AS_CSV, [*kept, *marked])
    assert [row[1] for row in csv.reader(saved.splitlines()[1:])] == [*kept, *marked.values()]
