"""An organiser, the wall and five players, from the QR code to the podium, with a restart on the way."""

import asyncio
import csv
import re
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_server.node import run_node
from solitaire_server.settings import Settings

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}


@asynccontextmanager
async def passing(clock, seconds):
    """The server's time runs fast, but for no more than so many seconds."""

    async def run():
        for _ in range(seconds * 2):
            clock.advance(0.5)
            await asyncio.sleep(0.1)

    running = asyncio.create_task(run())
    yield
    running.cancel()


async def hold_one(visit, node):
    organiser = await visit(node.url)
    await organiser.press("Club or tournament")
    await organiser.link("Hold a tournament").click()
    await organiser.fill("Name of the tournament", "Friday <b>night</b>")
    await organiser.page.get_by_role("spinbutton", name="Minutes").fill("1")
    await organiser.press("Make the tournament")
    await expect(organiser.page.locator("h1")).to_have_text("Friday <b>night</b>")
    await organiser.press("Private link")
    private = await organiser.page.get_by_label("The organiser's link").input_value()
    wall = await organiser.page.locator("a", has_text="Open the wall").get_attribute("href")
    await organiser.page.close()
    return private, await visit(wall, device=PROJECTOR)


async def scan(visit, wall, name):
    [link] = parse_qs(urlsplit(await wall.page.locator(".qr").get_attribute("src")).query)["link"]
    player = await visit(link, device=PHONE)
    await player.fill("Your name", name)
    await player.press("Join")
    await expect(player.page.locator(".own-status")).to_contain_text("Waiting")
    return player


async def resign(player):
    for _ in range(2):
        await player.press("Resign")


async def wall_shows(wall, *rows):
    for index, (name, points) in enumerate(rows, 1):
        row = wall.page.locator(f'.wall-rows > [aria-posinset="{index}"]')
        await expect(row).to_have_text(re.compile(rf"^\d*{re.escape(name)}[a-z ]*{points}$"))


async def test_from_the_code_to_the_podium(serve, visit, clock, tmp_path):
    visit = partial(visit, cut_off=True)  # The server restarts.
    settings = {"store": f"sqlite:///{tmp_path}/kept.db", "countdown": 0, "no_rate_limits": True}
    async with run_node(Settings(port=0, **settings), clock) as node:
        private, wall = await hold_one(visit, node)
        ada, zoe, formula, absent = [await scan(visit, wall, name) for name in ("Ada", "Zoë", "=1+1", "Cy")]
        await expect(wall.page.locator(".wall-arrivals li")).to_have_text(["Cy", "=1+1", "Zoë", "Ada"])
        link = absent.page.url
        await absent.page.goto("about:blank")

        organiser = await visit(private)  # On another device.
        await organiser.press("Start the tournament")
        await expect(organiser.page).to_have_url(link)
        await organiser.press("Add 5 minutes")
        await expect(wall.page.locator("header")).to_contain_text("6 minutes · 4 players")
        for player in (ada, zoe):
            await player.reaches("playing")
        await expect(formula.name_plate(0)).to_contain_text("ready")
        async with passing(clock, seconds=15):
            await expect(formula.result).to_contain_text("You win!Cy did not turn up in time.")
        await expect(formula.result).to_contain_text("Place 1 of 4 · 2 points")
        await expect(wall.page.locator(".live-players")).to_have_text("0Ada0Zoë")

        late = await scan(visit, wall, "Di")
        await late.sees("Waiting for a rival to be free.")
        await late.page.locator(".game-tile").tap()
        await expect(late.page.locator(".live-table [data-card]")).to_have_count(14)

    await wall.sees("No connection.")
    await serve(clock=clock, port=node.port, **settings)
    await expect(late.page.locator(".tournament > .notice")).to_be_hidden()
    await resign(ada)
    await wall_shows(wall, ("Zoë", 2), ("=1+1", 2))
    await expect(zoe.result).to_contain_text("Place 1 of 5 · 2 points")
    clock.advance(2)
    await zoe.press("Next game")
    for player in (late, zoe):
        await player.reaches("playing")

    await absent.page.goto(link)
    await absent.sees("You did not turn up for a game, so you are sitting out.")
    await absent.press("Play again")
    await absent.press("Sit out")
    await absent.sees("You are sitting out, and keep your points.")
    await organiser.press("End it")
    await organiser.press("End it")
    await expect(wall.page.locator("[role=timer]")).to_have_text("0:00 last game")
    await expect(ada.button("Next game")).to_be_hidden()
    await resign(late)
    await expect(wall.page.locator(".podium li")).to_have_text(["Zoë14 points0 cards up", "=1+122 points0 cards up"])
    await expect(wall.page.locator(".podium")).to_be_visible()

    await zoe.press("Standings")
    await expect(zoe.page.locator(".podium")).to_be_visible()
    async with zoe.page.expect_download() as download:
        await zoe.press("Download as CSV")
    saved = await asyncio.to_thread(Path(await (await download.value).path()).read_text, "utf-8")
    assert saved.startswith("\ufeff")
    assert [row[:4] for row in csv.reader(saved[1:].splitlines())] == [
        ["Rank", "Player", "Points", "Played"],
        ["1", "Zoë", "4", "2"],
        ["2", "'=1+1", "2", "1"],
        *(["3", name, "0", "1"] for name in ("Ada", "Cy", "Di")),
    ]
    await expect(zoe.link("Replay of game")).to_have_count(2)
    await zoe.link("Replay of game").last.tap()
    await expect(zoe.page.locator(".viewer h1")).to_contain_text("Ada against Zoë")
