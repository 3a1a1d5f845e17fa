"""A head start, a pause, no clock and the shift, at the table and in the replay."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from harness.winning_lines import SHORTEST, play_line
from tests.browser.multiplayer.tables import begin, invited
from tests.browser.site.test_every_screen import audit
from tests.browser.site.test_replays import open_replay, scrub
from tests.support.clock import ManualClock

DAY = 24 * 60 * 60


async def test_a_head_start_wins_on_points_with_cards_left(serve, connect, visit):
    rules = {"draw": SHORTEST["draw"]}
    ada, bo = await invited(visit, connect, await serve(), rules=rules, deal=SHORTEST["deal"], handicap=[40, 0])
    await begin(ada, bo)
    await play_line(ada, SHORTEST["moves"])
    await expect(bo.result).to_contain_text("Ada reached 52 points first. Head start: Ada +40.")
    await open_replay(bo)
    await expect(bo.name_plate(0).locator(".score")).to_have_text("40")
    await scrub(bo, 1)
    await bo.sees("Ada reached 52 points first.")


@pytest.mark.animated
async def test_a_pause_hides_the_cards_from_everyone_until_all_agree(serve, connect, visit):
    clock = ManualClock()
    ada, bo = await invited(visit, connect, await serve(clock=clock, countdown=3), device=PHONE)
    await ada.ask("ready")
    await bo.press("Ready")
    await bo.reaches("countdown")
    clock.advance(3)
    await bo.reaches("playing")
    dealt = await bo.piles()
    await bo.type("p")
    await bo.sees("You paused the game.")
    fan = await visit(f"{bo.page.url}?watch")
    await fan.sees("Bo paused the game.")
    for person in (bo, fan):
        await expect(person.page.locator(".board")).to_be_hidden()
    await expect(fan.button("Go on")).to_be_hidden()
    await bo.type("Space")
    await audit(bo)

    clock.advance(DAY)
    await ada.ask("pause", paused=False)
    await fan.sees("Ada is ready to go on. Waiting for Bo.")
    await bo.press("Go on")
    await expect(bo.page.locator(".paused [role=timer]")).to_be_visible()
    await bo.press("Not yet")
    await fan.sees("Waiting for Bo.")
    await bo.press("Go on")
    await fan.sees("It is about to go on.")
    clock.advance(3)
    await expect(bo.page.locator(".board")).to_be_focused()
    assert await bo.piles() == await fan.piles() == dealt
    await bo.type("Space")
    await expect(fan.cards_in("1.waste")).to_have_count(1)


async def test_a_pause_keeps_a_turns_time_drops_a_held_card_and_allows_no_claim(serve, connect, visit):
    clock = ManualClock()
    ada, bo = await invited(visit, connect, await serve(clock=clock), "turns", deal=1)
    await begin(ada, bo)
    await ada.ask("draw")
    clock.advance(20)
    await bo.hold("4C", over="t0")
    await ada.ask("pause")
    await bo.sees("1:10 left")
    await bo.page.mouse.up()
    await ada.close()
    await bo.sees("Ada is away, so it can go on without them.")
    clock.advance(600)
    await bo.page.reload()
    await bo.sees("Ada paused the game.")
    await expect(bo.button("Claim the win")).to_be_hidden()
    await bo.press("Go on")
    await expect(bo.cards_in("1.t6")).to_have_count(1)
    await expect(bo.name_plate(0)).to_contain_text("s left")
    await expect(bo.button("Claim the win")).to_be_hidden()


async def test_with_no_clock_nothing_runs_out_and_the_link_still_works_days_later(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada, bo = await invited(visit, connect, node, "turns", deal=1, rules={"no_clock": True})
    await begin(ada, bo)
    await expect(bo.page.locator(".notices")).to_contain_text("You can close this tab")
    await ada.ask("draw")
    await ada.close()
    await expect(bo.name_plate(0)).to_contain_text("away")
    clock.advance(3 * DAY)
    await bo.page.reload()
    await expect(bo.page.locator(".turn")).to_have_text("Your turnNo clock")
    await expect(bo.name_plate(0)).to_contain_text("away")
    await expect(bo.name_plate(0)).not_to_contain_text("left")
    await expect(bo.page.locator(".notice.urgent:visible")).to_have_count(0)
    await bo.press("Resign")
    await bo.press("Resign")
    await expect(bo.page.locator(".clock")).to_have_text("∞")
    await bo.press("Rematch")
    await bo.sees("You need not stay")


@pytest.mark.animated
async def test_three_shifts_are_told_and_replayed_and_then_the_game_is_blocked(serve, connect, visit):
    ada, bo = await invited(visit, connect, await serve(), deal=1, rules={"draw": 3, "shift": True})
    await begin(ada, bo)
    for count in (1, 2, 3):
        await bo.play(["draw"])
        await ada.ask("stuck")
        await expect(bo.toast).to_contain_text("Are you?")
        await bo.press("I\u2019m stuck")
        await expect(bo.page.locator(".notices")).to_contain_text(f"Shift {count} of 3")
        assert await bo.toast.text_content() == ""  # at once, and not when it would have faded
        await expect(bo.cards_in("1.waste")).to_have_count(0)
    await bo.play(["draw"])
    await ada.ask("stuck")
    await bo.press("I\u2019m stuck")
    await expect(bo.result).to_contain_text("Nobody could go on, even after three shifts")
    final = await bo.piles()
    await ada.until(lambda: ada.snapshot.result)
    assert final == ada.snapshot.piles

    await open_replay(bo)
    await bo.page.set_viewport_size(PHONE["viewport"])
    await expect(bo.page.locator(".board")).to_contain_class("rivals-above")
    await expect(bo.name_plate(1)).to_contain_class("near")
    await bo.type("ArrowRight ArrowRight ArrowRight")
    await bo.sees("Shift 1 of 3")
    await scrub(bo, 1)
    assert await bo.shown() == final
