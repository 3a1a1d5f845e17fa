"""Retakes the README's pictures from a real race between a desktop and a phone, and that of a link's preview."""

import asyncio
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

from harness.browser import launch_chromium
from harness.visitor import DESKTOP, PHONE, Visitor, start_race
from harness.winning_lines import SHORTEST
from solitaire_server.net.site import preview
from solitaire_server.node import Node, run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
STEPS = {"desktop": 34, "phone": 24}
AT_REST = "() => document.getAnimations().length === 0 && !document.querySelector('.notice:not(:empty, [hidden])')"
# Home's fan of cards and its heading, alone and large. Some programs crop the picture to the square in its middle.
POSTER = """
    .masthead, .home > :not(.hero), .tagline { display: none }
    .home { display: grid; grid-template-columns: 1fr; height: 100vh; padding: 0 }
    .hero { --width: 190px; gap: 44px }
    .hero h1 { font-size: 66px }
"""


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
            browser = await launch_chromium(playwright)
            await photograph(browser, node)
            await photograph_poster(browser, node)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
