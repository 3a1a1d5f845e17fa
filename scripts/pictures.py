"""Retakes the README's pictures: two browsers race on a real server, one a desktop and one a phone."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

from harness.browser import launch_chromium
from harness.visitor import DESKTOP, PHONE, Visitor, start_race
from harness.winning_lines import SHORTEST
from solitaire_server.node import Node, run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
STEPS = {"desktop": 34, "phone": 24}
AT_REST = "() => document.getAnimations().length === 0 && !document.querySelector('.notice:not(:empty, [hidden])')"


async def photograph(browser: Browser, node: Node) -> None:
    devices = iter([DESKTOP, PHONE | {"device_scale_factor": 2}])

    async def visit(url: str) -> Visitor:
        page = await browser.new_page(**next(devices))
        await page.goto(url)
        return Visitor(page)

    ada, grace = await start_race(visit, node, deal=SHORTEST["deal"], draw=SHORTEST["draw"])
    racers = {"desktop": ada, "phone": grace}
    for name, racer in racers.items():
        await racer.play(SHORTEST["moves"][: STEPS[name]])
    for name, racer in racers.items():
        await racer.piles()
        await racer.page.wait_for_function(AT_REST)
        await racer.page.screenshot(path=PICTURES / f"race-{name}.png")


async def main() -> None:
    with TemporaryDirectory() as folder:
        settings = Settings(port=0, countdown=0, no_rate_limits=True, store=f"sqlite:///{folder}/rooms.db")
        async with run_node(settings, TimeSource()) as node, async_playwright() as playwright:
            browser = await launch_chromium(playwright)
            await photograph(browser, node)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
