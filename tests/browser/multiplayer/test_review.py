"""From a lost race to what cost most, and to the trend."""

import pytest
from playwright.async_api import expect

from harness.visitor import DESKTOP, PHONE
from tests.browser.site.test_every_screen import audit
from tests.reviews.test_asking import DEAL


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_a_lost_race_leads_to_its_worst_moment(node, clock, connect, visit, device):
    bo = await connect(node, name="Bo")
    await bo.create("race", deal=DEAL)
    ada = await visit(f"{node.url}r/{bo.snapshot.room}", device=device)
    await ada.fill("Your name", "Ada")
    await ada.race_against(bo)

    # She overlooks her 2 for eight seconds, and he takes its place while it is in her hand.
    await ada.play(["AD>f"])
    await bo.until(lambda: bo.snapshot.scores == [0, 1])
    worst = await ada.piles()
    clock.advance(8)
    await ada.play(["draw"] * 4)
    await bo.until(lambda: bo.snapshot.moves == 5)
    await ada.hold("2D1", over="f0")
    await bo.move("2D0", "f")
    await expect(ada.cards_in("f0")).to_have_count(2)
    clock.advance(0.25)
    await ada.page.mouse.up()
    await expect(ada.page.locator(".toast")).to_contain_text("Bo got there first")
    await ada.press("Resign")
    await ada.press("Resign")

    await ada.link("Race review").click()
    review = ada.page.get_by_role("complementary", name="Race review")
    moment = review.get_by_role("listitem").first
    await expect(moment).to_have_text("0:00The 2 of diamonds could go up. After 8.0 s, Bo took its place. ")
    await review.get_by_text("Contests (1)").click()
    await ada.sees("Lost the 2 of diamonds to Bo by 250 ms.")
    await audit(ada)
    await moment.click()
    await expect(ada.page.locator(".finding")).to_contain_text("After 8.0 s, Bo took its place.")
    await expect(review).to_be_visible(visible=device is DESKTOP)
    assert (await ada.shown(), sorted(await ada.marked("suggested"))) == (worst, ["2D1", "f0"])
    await ada.press("Step forward")
    assert await ada.marked("suggested") == []

    if device is PHONE:
        await ada.press("Review")
    await review.get_by_role("radio", name="Ada").press("ArrowLeft")
    await review.get_by_text("Contests (1)").press("Space")
    await ada.sees("Beat Ada to the 2 of diamonds by 250 ms.")
    await ada.page.keyboard.press("Escape")
    await expect(review).to_be_hidden()
    await audit(ada)
    await ada.press("Hide this play")
    await expect(ada.page.locator(".finding")).to_be_empty()

    await ada.page.goto(f"{node.url}stats")
    await ada.sees("From the review of your latest race.")
    await expect(ada.page.locator(".trend rect")).to_have_count(2)
    await audit(ada)
