"""Races between browsers. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

import json
import re

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE, start_race
from harness.winning_lines import SHORTEST
from tests.support.clock import ManualClock


@pytest.mark.animated
async def test_two_players_race_to_a_result_through_a_reload_while_a_third_watches(serve, visit):
    steps = SHORTEST["moves"]
    first_ace = next(index for index, step in enumerate(steps) if step.endswith(">f")) + 1
    node = await serve(countdown=0)
    ada, grace = await start_race(visit, node, deal=SHORTEST["deal"], draw=SHORTEST["draw"])
    watcher = await visit(node.url, device=PHONE)
    for page in (ada.page, watcher.page):  # Animation is over a quarter of the time. Grace still sees the cards move.
        await page.emulate_media(reduced_motion="reduce")
    await watcher.fill("Room code", f" {ada.page.url[-6:-3]}-{ada.page.url[-3:]}".lower())
    await watcher.press("Join or watch")
    await ada.sees("1 watching")

    await grace.play(steps[:first_ace])
    await expect(ada.name_plate(1).locator(".score")).to_have_text("1")
    await ada.play(steps[: len(steps) // 2])
    before = await ada.piles()
    await ada.page.reload()
    assert await ada.piles() == before
    await ada.play(steps[len(steps) // 2 :])

    await expect(ada.result).to_contain_text("You win!")
    for other in (grace, watcher):
        await expect(other.result).to_contain_text("Ada played all 52 cards.")
        await expect(other.result).to_contain_text("Ada52Grace1")
        await expect(other.result.get_by_role("img")).to_have_accessible_name(re.compile("Ada reached 52"))
        assert await other.piles() == await ada.piles()


@pytest.mark.animated
async def test_a_drag_survives_the_opponents_moves(serve, visit):
    ada, grace = await start_race(visit, await serve(countdown=0))
    await ada.hold("4C", over="t0")
    await grace.play(["draw"] * 5)
    await expect(ada.cards_in("1.waste")).to_have_count(5)
    await ada.page.mouse.up()
    await expect(grace.cards_in("0.t0")).to_have_count(2)


@pytest.mark.animated
async def test_a_move_restyles_a_few_cards_and_not_the_whole_table(serve, visit, browser):
    """One `:has()` on an ancestor of the board can make every move restyle every shape of every card."""
    ada, grace = await start_race(visit, await serve(countdown=0))
    await ada.play(["draw", "4C>t0"])
    await expect(grace.cards_in("0.t0")).to_have_count(2)
    await browser.start_tracing(page=grace.page, categories=["devtools.timeline"])
    await ada.play(["draw"] * 3)
    await expect(grace.cards_in("0.waste")).to_have_count(4)
    trace = json.loads(await browser.stop_tracing())["traceEvents"]
    restyled = [event["args"].get("elementCount", 0) for event in trace if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < await grace.page.locator(".board *").count() / 2


async def test_on_a_phone_a_reaction_hides_no_name_and_a_tip_hides_no_card(serve, visit):
    ada, grace = await start_race(visit, await serve(countdown=0))
    await ada.page.set_viewport_size(PHONE["viewport"])
    await ada.page.evaluate("() => { setTimeout = () => 0 }")  # So that the bubble stays.
    await grace.press("React")
    await grace.press("Well played!")
    bubble, who = [await ada.name_plate(1).locator(part).bounding_box() for part in (".bubble:not(:empty)", ".who")]
    assert bubble["y"] >= who["y"] + who["height"]
    tip, lowest = [await ada.page.locator(part).bounding_box() for part in (".tip", '[data-card="4C0"]')]
    assert tip["y"] >= lowest["y"] + lowest["height"]


async def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(serve, visit):
    ada, grace = await start_race(visit, await serve(countdown=0))
    second_tab = await visit(ada.page.url, beside=ada)
    await ada.sees("in another tab")
    await ada.press("Play here")
    await second_tab.sees("in another tab")
    await ada.play(["draw"])
    await expect(grace.cards_in("0.waste")).to_have_count(1)


async def test_a_racer_says_they_are_stuck_and_then_resigns(serve, visit):
    ada, grace = await start_race(visit, await serve(countdown=0), deal=SHORTEST["deal"])
    await grace.press("I\u2019m stuck")
    await expect(ada.name_plate(1)).to_contain_text("stuck")
    await expect(ada.page.locator(".announcer")).to_contain_text("Grace is stuck. Are you?")
    await expect(grace.page.locator(".announcer")).to_contain_text("The game ends when everyone is.")
    await ada.play(["AD>f"])
    await expect(grace.toast).to_contain_text("say that you are still stuck")
    await grace.press("Resign")
    await grace.press("Resign")
    await expect(ada.result).to_contain_text("You win!Grace resigned.")


async def test_a_tie_is_called_one_in_my_games_too(serve, visit):
    node = await serve(countdown=0)
    ada, grace = await start_race(visit, node)
    for racer in (ada, grace):
        await racer.press("I\u2019m stuck")
    await expect(ada.result).to_contain_text("a tie")
    await ada.page.goto(f"{node.url}games")
    await expect(ada.page.locator(".games strong")).to_have_text("Tied")


async def test_a_mistyped_code_stays_in_its_field_and_a_link_to_a_deal_opens(serve, visit):
    node = await serve()
    ada = await visit(node.url)
    await ada.fill("Room code", "zzzzzz")
    await ada.press("Join or watch")
    await ada.sees("There is no room ZZZZZZ.")
    await expect(ada.page.get_by_label("Room code")).to_have_value("zzzzzz")
    await ada.fill("Room code", f" {node.url}solo?deal=5")
    await ada.press("Join or watch")
    await expect(ada.button("Share deal #5")).to_be_visible()


async def test_a_race_can_be_claimed_once_the_opponent_has_been_away_for_a_minute(serve, visit):
    clock = ManualClock()
    ada, grace = await start_race(visit, await serve(countdown=0, clock=clock))
    await grace.page.get_by_role("link", name="Home").click()
    await expect(ada.name_plate(1)).to_contain_text(re.compile(r"away · \d+ s left"))
    await expect(ada.button("Claim the win")).to_be_hidden()
    clock.advance(61)
    await ada.play(["draw"])  # the answer tells the page the server's time
    await ada.press("Claim the win")
    await expect(ada.result).to_contain_text("Grace left the game.")


async def test_a_stalled_race_warns_then_ends_and_another_can_be_started(serve, visit):
    clock = ManualClock()
    ada, grace = await start_race(visit, await serve(countdown=0, clock=clock))
    clock.advance(110)
    await expect(grace.page.locator(".notices")).to_contain_text("Nobody is making progress.")
    clock.advance(30)
    await expect(ada.result).to_contain_text("tie")
    await ada.press("New race")
    await ada.sees("Send this link to a friend.")


async def test_a_name_is_shown_as_typed(serve, visit):
    host = await visit((await serve()).url)
    await host.fill("Your name", "<b>Zoë</b> 山田")
    await host.press("Race a friend")
    await expect(host.name_plate(0).locator(".name")).to_have_text("<b>Zoë</b> 山田")


async def test_a_link_to_no_room_says_so(serve, visit):
    lost = await visit((await serve()).url + "r/K7QM2X")
    await expect(lost.page.get_by_role("alert")).to_contain_text("K7QM2X")
