"""Quick matches at the page: what they do to ratings, leaving one, and the leaderboard that they make."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.visitor import PHONE
from solitaire_server.lobby import leaderboard
from solitaire_server.rooms.config import UNRATED_QUICK_MATCH
from tests.browser.scripted_sockets import OfflineServer
from tests.browser.site.test_every_screen import audit
from tests.lobby.test_quick_match import be_matched, start, waiting_on
from tests.support.waiting import eventually

WOULD_WARN = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock)


async def quick_match(node, ada, grace):
    """Ada is at the page, and Grace is a client."""
    await ada.fill("Your name", "Ada")
    await ada.press("Quick match")
    await eventually(lambda: waiting_on(node))
    await be_matched(grace)
    await grace.ask("ready")
    ada.seat = 1 - grace.snapshot.seat
    await ada.reaches("playing")
    await grace.until(lambda: grace.snapshot.phase == "playing")


async def draw_five(client):
    for _ in range(5):
        await client.ask("draw")


async def rated_race(winner, loser):
    await asyncio.gather(be_matched(winner), be_matched(loser))
    await start(winner, loser)
    await asyncio.gather(draw_five(winner), draw_five(loser))
    await loser.ask("resign")


async def test_a_racer_is_asked_before_leaving_and_on_coming_back_late_is_told_why_they_lost(
    node, clock, connect, visit
):
    ada, grace = await visit(node.url), await connect(node, name="Grace")
    page = ada.page
    await quick_match(node, ada, grace)
    room = page.url
    await ada.play(["draw"] * 5)
    await draw_five(grace)
    watcher = await visit(room)
    await watcher.reaches("playing")
    assert not await watcher.page.evaluate(WOULD_WARN)

    async with page.expect_event("dialog") as asked:
        await page.evaluate("void setTimeout(() => location.reload())")
    assert (await asked.value).type == "beforeunload"
    await (await asked.value).dismiss()

    home = page.get_by_role("link", name="Home")
    for leave in (home.click, page.go_back, page.go_back):
        await leave()
        await ada.sees("Leave this rated race?")
        assert page.url == room
        await ada.press("Keep playing")
    await page.go_back()
    await audit(ada)
    await ada.press("Leave")
    await ada.sees("Back to your race")
    assert not await page.evaluate(WOULD_WARN)

    await grace.until(lambda: grace.presence.away_since[ada.seat])
    clock.advance(61)
    await expect(watcher.result).to_contain_text("Ada was away for a minute, and so lost the race.")
    for rating in (r"Grace: 15\d\d \(\+\d+\)", "Ada: 14\\d\\d \\(\u2212\\d+\\)"):
        await expect(watcher.result).to_contain_text(re.compile(rating))
    await page.go_forward()
    await expect(ada.result).to_contain_text("Grace winsYou were away for a minute, and so lost the race.")
    await expect(ada.result).to_contain_text(re.compile("Your rating: 14\\d\\d \\(\u2212"))
    await home.click()
    await expect(ada.button("Quick match")).to_be_visible()


async def test_whoever_stays_wins_with_no_claim_and_is_told_if_there_were_too_few_moves(node, clock, connect, visit):
    ada, grace = await visit(node.url, device=PHONE), await connect(node, name="Grace")
    await quick_match(node, ada, grace)
    await grace.close()
    await expect(ada.name_plate(1 - ada.seat)).to_contain_text("away")
    clock.advance(10)
    await ada.play(["draw"])  # Its answer tells the page the time.
    notices = ada.page.locator(".notices")
    await expect(notices).to_contain_text(re.compile(r"Grace is away. You win in \d+ s, unless they come back."))
    await expect(ada.page.get_by_text("Claim the win")).to_have_count(0)
    await audit(ada)
    clock.advance(51)
    await expect(ada.result).to_contain_text(
        "You win!Grace was away for a minute, and so lost the race."
        "Not rated: a race counts only if both players make five moves or draws."
    )
    assert not await ada.page.evaluate(WOULD_WARN)
    await audit(ada)


async def test_no_win_is_promised_if_the_race_will_stall_first(node, clock, connect, visit):
    ada, grace = await visit(node.url), await connect(node, name="Grace")
    await quick_match(node, ada, grace)
    await eventually(lambda: grace.snapshot.clock.deadline or clock.advance(2))
    await grace.close()
    await expect(ada.name_plate(1 - ada.seat)).to_contain_text("away")
    clock.advance(10)
    await ada.play(["draw"])
    await expect(ada.name_plate(1 - ada.seat)).to_contain_text(re.compile(r"[45]\d s left"))
    await expect(ada.page.locator(".notices")).not_to_contain_text("You win")


async def test_a_race_against_the_same_rival_says_from_the_start_that_it_is_not_rated(serve, visit):
    table, words = OfflineRoom("race"), "Not rated: only three races between the same two players count in 24 hours."
    table.room.config = table.room.config.with_policy(UNRATED_QUICK_MATCH)
    server = OfflineServer(table.start())
    ada = await server.open(serve, visit)
    await ada.sees(words)
    assert not await ada.page.evaluate(WOULD_WARN)
    server.rival_plays("resign")
    await expect(ada.result).to_contain_text(words)


async def test_the_leaderboard_has_ones_own_place_however_far_down(node, connect, visit, monkeypatch):
    monkeypatch.setattr(leaderboard, "LEADERS", 2)
    ada, bo, cy, di = [await connect(node, name=name) for name in ("Ada", "Bo", "Cy", "Di")]
    await rated_race(bo, ada)
    await rated_race(cy, di)

    async def all_are_rated():
        return (await ada.ask("leaders")).players == 4

    await eventually(all_are_rated)
    player = await visit(f"{node.url}leaders", device=PHONE)
    await player.sees("4 players have a rating.")
    await player.page.goto(f"{node.url}stats#token={ada.welcome.token}")
    await player.press("Switch player")
    await player.sees("five rated games, against at least three people")
    await player.page.get_by_role("link", name="Leaderboard").click()
    await player.sees("You are number 3 of 4.")
    await expect(player.page.locator("tbody td:first-child")).to_have_text(["1", "1"])
    await expect(player.page.locator("tfoot tr")).to_have_text(re.compile(r"3Ada \(you\)14\d\d\?1"))
    await audit(player)
