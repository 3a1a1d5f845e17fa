"""The daily deal and its calendar in a browser."""

import time

from playwright.async_api import expect

from harness.winning_lines import follow_solver
from tests.browser.site.test_every_screen import NAME, audit
from tests.support.clock import NEW_YEAR_2030, ManualClock

PLAY_TODAY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal"


async def test_the_daily_deal_changes_at_midnight_utc_and_yesterdays_game_waits(serve, visit):
    clock = ManualClock(NEW_YEAR_2030 - 600_000)
    player = await visit((await serve(clock=clock)).url, device={"timezone_id": "America/Los_Angeles"})
    await player.page.get_by_role("link", name="Daily deal").click()
    await player.press(PLAY_TODAY)
    await player.reaches("playing")
    old_deal, first_room = await player.piles(), player.page.url
    await player.press("Restart")
    await player.page.wait_for_url(lambda url: "/r/" in url and url != first_room)
    await player.page.get_by_role("link", name="Daily · 31 Dec").click()
    await player.sees("The next comes in 00:09:")

    clock.advance(600)
    await player.page.clock.set_system_time(time.time() + 600)
    await player.sees("January 2030")
    await player.sees("The next comes in 23:59:")
    await player.press(PLAY_TODAY)
    assert await player.piles() != old_deal

    await player.page.get_by_role("link", name="Daily · 1 Jan").click()
    await player.press("Previous month")
    await player.page.get_by_role("radio", name="31 December, begun").check()
    await player.sees("Monday 31 December")
    await player.page.get_by_role("link", name="Continue").click()
    assert await player.piles() == old_deal


async def test_a_win_marks_the_day_and_is_listed_for_its_draw(serve, visit, connect):
    node = await serve(clock=ManualClock())
    scout, winner = await connect(node), await connect(node, name=NAME)
    await scout.create("solo", daily="today")
    await winner.create("solo", daily="today")
    await follow_solver(winner, (await scout.ask("assess")).assessment.line)

    player = await visit(f"{node.url}stats#token={winner.welcome.token}")
    await player.sees("Best streak")
    await player.page.goto(f"{node.url}daily")
    await expect(player.page.get_by_role("radio", name="1 January, today, won")).to_be_checked()
    await expect(player.page.locator(".figures")).to_have_text("Streak1Days won1")
    await expect(player.page.locator(".best [aria-current]")).to_contain_text(NAME)
    await audit(player)
    await player.page.get_by_role("radio", name="Three cards").check()
    await player.sees("Nobody is on the list yet.")
