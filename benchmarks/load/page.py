"""The page in Chromium, at a phone's size and with its CPU slowed four times."""

import asyncio
from itertools import pairwise
from math import ceil, cos, sin
from statistics import median

from playwright.async_api import Browser, async_playwright

from benchmarks.load.hosts import start
from benchmarks.load.trials import Figures
from harness.browser import launch_chromium
from harness.visitor import PHONE, Visitor
from solitaire_protocol.client import Client

PLAYABLE = """() => document.querySelector('.table[data-phase="playing"] [data-card]') && performance.now()"""
TIME_FRAMES = """() => {
    window.instants = [];
    const note = (instant) => { instants.push(instant); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""
RIVAL_MOVES_EVERY = 0.2


async def page(scale: float) -> Figures:
    async with start("sqlite") as host, async_playwright() as playwright:
        [node] = host.nodes
        browser = await launch_chromium(playwright)
        visitor = await _slow_visit(browser, f"{node.url}solo?deal=1")
        playable = await (await visitor.page.wait_for_function(PLAYABLE)).json_value()
        await visitor.page.close()
        async with Client(node.ws_url) as rival:
            room = (await rival.create("race", deal=1)).room
            gaps = await _drag_in_a_race(await _slow_visit(browser, f"{node.url}r/{room}"), rival, ceil(300 * scale))
        await browser.close()
    return {"playable": playable, "frame": median(gaps), "slow frame": sorted(gaps)[len(gaps) * 99 // 100]}


async def _slow_visit(browser: Browser, url: str) -> Visitor:
    page = await browser.new_page(**PHONE, service_workers="block")
    device = await page.context.new_cdp_session(page)
    await device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await page.goto(url, wait_until="commit")
    return Visitor(page)


async def _drag_in_a_race(visitor: Visitor, rival: Client, steps: int) -> list[float]:
    """The milliseconds between frames."""

    async def keep_drawing() -> None:
        while True:
            await rival.ask("draw")
            await asyncio.sleep(RIVAL_MOVES_EVERY)

    await visitor.race_against(rival)
    [card] = (await visitor.piles())["1.t0"]
    assert card
    await visitor.hold(card[:2], over="t3")
    x, y = await visitor.aim("t3")
    drawing = asyncio.create_task(keep_drawing())
    await visitor.page.evaluate(TIME_FRAMES)
    for step in range(steps):
        await visitor.page.mouse.move(x + 100 * cos(step / 10), y + 100 * sin(step / 10))
    instants: list[float] = await visitor.page.evaluate("instants")
    drawing.cancel()
    return [later - earlier for earlier, later in pairwise(instants)]
