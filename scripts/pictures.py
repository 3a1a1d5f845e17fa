"""Retakes the README's pictures from real games, and that of a link's preview."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from importlib.resources import files
from runpy import run_path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, Page, async_playwright

from harness.browser import launch_chromium
from harness.programs import ROOT
from harness.visitor import DESKTOP, PHONE, Visitor, start_race
from harness.winning_lines import SHORTEST
from solitaire_protocol.client import Client
from solitaire_protocol.messages import Message
from solitaire_protocol.strategy import Driver, has_to_act
from solitaire_server.net.site import preview
from solitaire_server.node import Node, run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

PICTURES = ROOT / "docs" / "pictures"
SITE = "cards.example"
"""The browser is told that this is the node, so that a link in a picture looks as it would on a public server."""
STEPS = {"desktop": 34, "phone": 24}
AT_REST = "() => document.getAnimations().length === 0"
WITHOUT_TIPS = ".notice { display: none }"
# Home's fan of cards and its heading, alone and large. Some programs crop the picture to the square in its middle.
POSTER = """
    .masthead, .home > :not(.hero), .tagline { display: none }
    .home { display: grid; grid-template-columns: 1fr; height: 100vh; padding: 0 }
    .hero { --width: 190px; gap: 44px }
    .hero h1 { font-size: 66px }
"""


async def photograph_race(browser: Browser, node: Node) -> None:
    devices = iter([DESKTOP, PHONE | {"device_scale_factor": 2}])

    async def visit(url: str) -> Visitor:
        page = await browser.new_page(**next(devices), bypass_csp=True)
        await page.goto(url)
        return Visitor(page)

    ada, grace = await start_race(visit, node, deal=SHORTEST["deal"], draw=SHORTEST["draw"])
    racers = {"desktop": ada, "phone": grace}
    for name, racer in racers.items():
        await racer.play(SHORTEST["moves"][: STEPS[name]])
    for name, racer in racers.items():
        await racer.piles()
        await save(racer.page, f"race-{name}")


async def photograph_nerts(browser: Browser, players: list[Client]) -> None:
    """The page takes over the first seat."""
    room = (await players[0].create("race", rules={"game": "nerts"}, seats=len(players))).room
    await sit_down(players[1:], room, beside=players[:1])
    await play(players, 36)
    page = await browser.new_page(**DESKTOP, bypass_csp=True)
    await page.add_init_script(f"localStorage['solitaire.token'] = {players[0].welcome.token!r}")
    await page.goto(f"http://{SITE}/r/{room}")
    await Visitor(page).reaches("playing")
    await save(page, "nerts")


async def photograph_wall(browser: Browser, players: list[Client]) -> None:
    """Each has finished some games, which whoever was behind gave up, and is in another."""
    created = await players[0].ask("create_tournament", name="Friday lunch", minutes=30)
    assert created.type == "tournament"
    pairings = asyncio.Queue[tuple[str, Client]]()
    for player in players:
        player.on_message = partial(note_pairing, pairings, player)
    for number in range(3):
        for player in players:
            await player.ask("join_tournament", code=created.code)
        if number == 0:
            await players[0].ask("start_tournament", code=created.code)
        rooms = defaultdict[str, list[Client]](list)
        for _ in players:
            room, player = await pairings.get()
            rooms[room].append(player)
            if len(rooms[room]) == 2:
                await sit_down(rooms[room], room)
        await play(players, 45)
        for pair in rooms.values() if number < 2 else ():
            await min(pair, key=lambda each: each.snapshot.scores[each.snapshot.seat or 0]).ask("resign")
    page = await browser.new_page(**DESKTOP)
    await page.goto(f"http://{SITE}/t/{created.code}/wall")
    await page.locator(".live-table [data-card]").first.wait_for()
    await page.locator(".wall-tiles", has_text=re.compile("[1-9]")).wait_for()  # The scores come every few seconds.
    await save(page, "tournament")


def note_pairing(pairings: asyncio.Queue[tuple[str, Client]], player: Client, message: Message) -> None:
    if message.type == "matched":
        pairings.put_nowait((message.room, player))


async def sit_down(players: Sequence[Client], room: str, beside: Sequence[Client] = ()) -> None:
    for player in players:
        await player.join(room)
    for player in *beside, *players:
        await player.ask("ready")
    for player in *beside, *players:
        await player.until(partial(is_playing, player))


def is_playing(player: Client) -> bool:
    return player.snapshot.phase == "playing"


async def play(players: list[Client], steps: int) -> None:
    """As the example bot would."""
    choose = run_path(str(ROOT / "examples" / "bot.py"))["choose"]
    drivers = {player: Driver(choose) for player in players}
    for _ in range(steps):
        for player, driver in drivers.items():
            await player.ask("ping")  # Its answer comes after the others' moves.
            if has_to_act(player.snapshot):
                await player.play(driver.next_step(player.snapshot))


async def save(page: Page, name: str) -> None:
    await page.wait_for_function(AT_REST)
    await page.screenshot(path=PICTURES / f"{name}.png", style=WITHOUT_TIPS)


async def photograph_poster(browser: Browser, node: Node) -> None:
    page = await browser.new_page(viewport={"width": preview.WIDTH, "height": preview.HEIGHT}, bypass_csp=True)
    await page.goto(node.url)
    await page.locator(".fan").wait_for()
    await page.add_style_tag(content=POSTER)
    await page.screenshot(path=str(files("solitaire_web") / preview.PICTURE), quality=88, animations="disabled")


async def main() -> None:
    with TemporaryDirectory() as folder:
        settings = Settings(port=0, countdown=0, no_rate_limits=True, store=f"sqlite:///{folder}/rooms.db")
        async with run_node(settings, TimeSource()) as node, async_playwright() as playwright:
            browser = await launch_chromium(playwright, f"--host-resolver-rules=MAP {SITE} 127.0.0.1:{node.port}")
            await photograph_race(browser, node)
            async with AsyncExitStack() as stack:
                players = [await stack.enter_async_context(Client(node.ws_url)) for _ in range(12)]
                await photograph_nerts(browser, players[:4])
                await photograph_wall(browser, players)
            await photograph_poster(browser, node)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
