"""Finished games: finding them, playing them back, and checking their files."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from harness.winning_lines import SHORTEST, play_line
from tests.browser.site.test_every_screen import audit

COMMAND = Path(sys.executable).with_name("double-solitaire")


@pytest.fixture
async def node(serve):
    return await serve(countdown=0)


async def open_replay(visitor):
    await visitor.page.get_by_role("link", name="Watch the replay").click()
    await expect(visitor.page.locator(".viewer .card").first).to_be_attached()


async def scrub(visitor, share):
    slider = visitor.page.get_by_role("slider")
    box = await slider.bounding_box()
    await slider.click(position={"x": 1 + share * (box["width"] - 2), "y": box["height"] / 2})


async def test_a_race_scrubs_from_deal_to_end_and_its_file_has_the_hash_shown_before(node, visit):
    ada = await visit(node.url)
    await ada.press("Race a friend")
    await ada.reaches("waiting")
    seen = await ada.page.get_by_label("Seed hash").input_value()
    grace = await visit(ada.page.url)
    await grace.fill("Your name", "Grace")
    await grace.press("Take the seat")
    grace.seat = 1
    for racer in (ada, grace):
        await racer.press("Ready")
    await ada.reaches("playing")
    dealt = await ada.piles()
    for racer in (ada, grace):
        await racer.reaches("playing")
        await racer.play(["draw"] * 3)
    await grace.press("Resign")
    await grace.press("Resign")
    await expect(ada.result).to_be_visible()
    final = await ada.piles()

    await open_replay(ada)
    await scrub(ada, 1)
    await ada.sees("Grace resigned.")
    assert await ada.shown() == final != dealt
    await audit(ada)
    await scrub(ada, 0)
    assert await ada.shown() == dealt

    await ada.press("Share and verify")
    await ada.sees(seen)
    await audit(ada)
    async with ada.page.expect_download() as started:
        await ada.press("Download")
    file = await (await started.value).path()
    await ada.sees(json.loads(file.read_text())["seeds"][1])
    verify = await asyncio.create_subprocess_exec(COMMAND, "verify", file, "--hash", seen)
    assert await verify.wait() == 0


@pytest.mark.animated
async def test_a_solo_game_with_undo_steps_plays_and_shows_its_hidden_cards(node, connect, visit):
    client = await connect(node, name="Ada")
    dealt = await client.ask("create", mode="solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
    await play_line(client, SHORTEST["moves"][:3])
    for _ in range(3):
        await client.ask("undo")
    await play_line(client, SHORTEST["moves"])
    watcher = await visit(f"{node.url}r/{dealt.room}", device=PHONE)
    final = await watcher.piles()
    await open_replay(watcher)

    await watcher.type("End")
    assert await watcher.shown() == final
    await watcher.type("Home ArrowRight ArrowRight ArrowRight")
    assert await watcher.shown() != dealt.piles
    for _ in range(3):
        await watcher.press("Step forward")
    assert await watcher.shown() == dealt.piles

    switch = watcher.page.get_by_role("switch", name="Hidden cards")
    await switch.click()
    shown = await watcher.shown()
    assert len({card for pile in shown.values() for card in pile}) == 52
    hidden = {shown[name][at] for name, pile in dealt.piles.items() for at, card in enumerate(pile) if not card}
    assert set(await watcher.marked("revealed")) == hidden
    await switch.click()
    assert (await watcher.shown(), await watcher.marked("revealed")) == (dealt.piles, [])

    await watcher.page.get_by_label("Speed").select_option("8")
    await watcher.page.clock.install()
    await watcher.press("Play")
    await watcher.page.clock.run_for(15_000)
    await watcher.sees("Ada played all 52 cards.")
    assert await watcher.shown() == final
    await watcher.press("Share and verify")
    await watcher.page.get_by_role("link", name="Play this deal").click()
    assert await watcher.piles() == dealt.piles


async def test_my_games_are_paged_and_lead_to_their_replays(node, connect, visit):
    client = await connect(node, name="Ada")
    for deal in range(1, 52):
        await client.ask("create", mode="solo", deal=deal)
        await client.ask("draw")
        await client.ask("resign")
    ada = await visit(f"{node.url}stats#token={client.welcome.token}")
    await ada.sees("Best streak")
    async with ada.page.expect_download() as started:
        await ada.press("Export")
    assert len(json.loads((await (await started.value).path()).read_text())["games"]) == 51
    await ada.page.get_by_role("link", name="My games").click()
    await expect(ada.page.locator(".my-games li")).to_have_count(50)
    await ada.sees("More than 50 finished games")
    await audit(ada)
    await ada.page.get_by_role("link", name="Older").click()
    await expect(ada.page.locator(".my-games li")).to_have_count(1)
    await ada.sees("51 finished games")
    await ada.page.get_by_role("link", name="Replay of game").click()
    await ada.press("Share and verify")
    await ada.sees("This deal was given up.")


async def test_a_game_without_a_replay_says_why(node, connect, visit):
    playing = await (await connect(node)).ask("create", mode="solo")
    visitor = await visit("about:blank")
    for code, words in [("K7QM2X", "expire"), ("oops", "A room code has"), (playing.room.lower(), "not over yet")]:
        await visitor.page.goto(f"{node.url}replay/{code}")
        await expect(visitor.page.get_by_role("alert")).to_contain_text(words)
    await visitor.page.get_by_role("link", name="Watch at the table").click()
    await visitor.reaches("playing")
