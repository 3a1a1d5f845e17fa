"""The daily deal and its calendar in a browser."""

import re
import time

import pytest
from playwright.async_api import expect

from harness.population import add_daily_wins
from harness.winning_lines import follow_solver, play_line
from tests.browser.site.test_every_screen import NAME, audit
from tests.support.clock import NEW_YEAR_2030, ManualClock
from tests.support.daily import DAY, DEAL, DRAW, LINE, begin, open_daily, publish, win

PLAY_TODAY = "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal"
FORFEITS = "forfeits your place on the day\N{RIGHT SINGLE QUOTATION MARK}s list"


async def test_the_daily_deal_changes_at_midnight_utc_and_yesterdays_game_waits(serve, visit):
    clock = ManualClock(NEW_YEAR_2030 - 600_000)
    player = await visit((await serve(clock=clock)).url, device={"timezone_id": "America/Los_Angeles"})
    await player.page.get_by_role("link", name="Daily deal").click()
    await player.press(PLAY_TODAY)
    await player.reaches("playing")
    old_deal, first_room = await player.piles(), player.page.url
    await player.press("Restart")
    await player.reaches_room_after(first_room)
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


@pytest.fixture
async def node(serve, clock):
    node = await serve(clock=clock)
    await publish(node)
    return node


@pytest.fixture
async def player(node, visit):
    player = await visit(f"{node.url}daily?draw={DRAW}")
    await player.press(PLAY_TODAY)
    await player.reaches("playing")
    return player


async def warning_at(player, label):
    await player.press(label)
    words = await player.page.get_by_role("dialog").inner_text()
    await player.press("Keep playing")
    return words


async def test_all_that_forfeits_a_place_warns_of_it_until_it_has_gone(player):
    dealt = await player.piles()
    await player.play(["draw", "draw"])
    for label in ("Undo", "Hint", "Can I win?", "Restart", "New deal"):
        assert FORFEITS in await warning_at(player, label)
    await player.press("Undo")
    await expect(player.page.get_by_role("dialog")).to_be_visible()
    await audit(player)
    await player.press("Undo anyway")
    await player.press("Undo")
    await expect(player.button("Undo")).to_be_disabled()
    assert await player.piles() == dealt
    assert FORFEITS not in await warning_at(player, "Restart")


async def test_a_second_tab_is_warned_and_a_move_there_ends_the_warnings_in_the_first(node, player, visit):
    await player.play(["draw"])
    await player.piles()
    second = await visit(f"{node.url}solo?deal={DEAL}", beside=player)
    await second.sees(FORFEITS)
    await audit(second)
    assert FORFEITS in await warning_at(second, "Hint")
    await second.play(["draw"])
    await second.piles()
    await expect(second.page.get_by_text(FORFEITS)).to_be_hidden()
    assert FORFEITS not in await warning_at(player, "Restart")


async def test_a_race_on_todays_number_is_warned(node, player, visit, connect):
    room = (await (await connect(node)).create("race", deal=DEAL)).room
    guest = await visit(f"{node.url}r/{room}", beside=player)
    await guest.press("Take the seat")
    await guest.sees(FORFEITS)


async def test_giving_up_before_the_first_move_asks_no_solver_and_keeps_the_place(player):
    given_up = player.page.url
    await player.press("Restart")
    await player.reaches_room_after(given_up)
    second = player.page.url
    await player.page.goto(given_up)
    await player.sees("You can still win a place")
    await player.page.goto(second)
    await player.reaches("playing")
    assert FORFEITS in await warning_at(player, "Hint")
    await player.page.goto(given_up)
    await player.press("Review anyway")
    await player.sees("This deal could be won")


async def test_the_result_gives_the_place_or_why_there_is_none(node, clock, visit, connect):
    await add_daily_wins(node.app.store, DAY, DRAW, range(12))
    ada = await connect(node, name="Ada")
    room = await begin(ada)
    clock.advance(1000)
    await play_line(ada, LINE[1:-1])
    player = await visit(f"{node.url}stats#token={ada.welcome.token}")
    await player.sees("No games yet")
    await ada.close()
    await player.page.goto(f"{node.url}r/{room}")
    await player.reaches("playing")
    await player.play(LINE[-1:])
    await expect(player.result).to_contain_text(re.compile(r"Place 13 of 13 .* with \W?16:40\W? from first move"))
    await audit(player)
    await player.page.get_by_role("link", name="Calendar").click()
    await player.sees("You are in place 13 of 13.")
    await expect(player.page.locator(".best li")).to_have_count(11)
    await expect(player.page.locator(".best [aria-current]")).to_contain_text("13Ada")

    again = await connect(node, token=ada.welcome.token)
    room = await open_daily(again)
    await win(again)
    await player.page.goto(f"{node.url}r/{room}")
    await player.sees("it has your earlier win")
