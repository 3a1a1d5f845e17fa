"""The practice board on the how-to-play screen."""

import itertools
import time
from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from harness.visitor import DESKTOP, PHONE
from tests.browser.site.test_every_screen import audit

SOLUTIONS = ["AH 2H 3H", "8H AS", "KS QH AD", "stock stock stock AC 2C", "3S 7D 4S"]

# A card that waits its turn in the deal lies still on the stock, and would pass for one that has arrived.
AT_REST = """async target => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    await Promise.allSettled(target.getAnimations().map(animation => animation.finished));
}"""


@pytest.fixture
def pupil(serve, visit):
    async def open_practice(device):
        visitor = await visit(urljoin((await serve()).url, "learn"), device=device)
        await visitor.press("Practice")
        return visitor

    return open_practice


async def place_of(visitor, name):
    """The top edge of a card such as `5H`, or of a pile such as `t3`, once it has come to rest."""
    selector = f'[data-card="{name}0"]' if name[1].isupper() else f'[data-pile="0.{name}"]'
    target = visitor.page.locator(selector)
    await target.evaluate(AT_REST)
    await target.scroll_into_view_if_needed()
    box = await target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 12


async def tap(visitor, name, at):
    """A tap stamped with the given time: two in one spot that came too quickly would count as one double tap."""
    x, y = await place_of(visitor, name)
    device = await visitor.page.context.new_cdp_session(visitor.page)
    for phase, touches in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
        await device.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches, "timestamp": at})


async def drag(visitor, card, onto):
    start, end = await place_of(visitor, card), await place_of(visitor, onto)
    await visitor.page.mouse.move(*start)
    await visitor.page.mouse.down()
    await visitor.page.mouse.move(*end, steps=3)
    await visitor.page.mouse.up()


async def finish_by_tapping(ada, solutions):
    seconds = itertools.count(time.time())
    for number, solution in enumerate(solutions, start=1):
        if number > 1:
            await ada.press("Next lesson")
        await ada.sees(f"Lesson {number} of {len(solutions)}")
        for name in solution.split():
            await expect(ada.page.locator(".task")).not_to_contain_text("Well played")
            await tap(ada, name, at=next(seconds))
        await ada.sees("Well played")


async def test_every_lesson_can_be_finished_by_tapping_and_the_last_leads_to_a_game(pupil):
    await finish_by_tapping(ada := await pupil(PHONE), SOLUTIONS)
    await ada.page.get_by_role("link", name="Play a game").click()
    await ada.reaches("playing")


async def test_nerts_has_a_rules_page_whose_lessons_lead_to_a_round_with_a_bot(pupil):
    ada = await pupil(PHONE)
    await ada.link("Rules of Nerts").click()
    await expect(ada.page.locator(".illustration")).to_have_count(6)
    await audit(ada)
    await finish_by_tapping(ada, ["AH 2H", "8H QS AS", "stock stock 4D 5D", "7D 3S"])
    await ada.press("Play Nerts")
    await ada.page.get_by_role("radiogroup", name="Bots").get_by_role("radio", name="1").check()
    await ada.press("Start")
    await ada.reaches("playing")
    await expect(ada.page.locator(".seat-label .name")).to_have_text("Medium bot")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_buttons_hold_their_words(pupil, device):
    ada = await pupil(device)
    for label in ("Reset", "Next lesson"):
        assert await ada.button(label).evaluate("button => button.scrollWidth <= button.clientWidth"), label


@pytest.mark.animated
async def test_a_wrong_move_is_explained_and_a_right_one_can_be_reset(pupil):
    ada = await pupil(DESKTOP)
    await ada.press("Next lesson")
    await drag(ada, "8H", onto="9D")
    await expect(ada.page.locator(".remark")).to_have_text("The 8 of hearts needs a black 9.")
    await drag(ada, "8H", onto="9S")
    await expect(ada.cards_in("0.t5")).to_have_count(4)
    await ada.press("Reset")
    await expect(ada.cards_in("0.t5")).to_have_count(2)
