"""The system's Chromium, and visitors whose consoles must stay clean."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.browser.visitor import DESKTOP, Visitor

BROWSERS = (
    "chromium-headless-shell",  # The same engine, for a third less CPU.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


async def launch_chromium(playwright):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.fail("No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.")
    # Without a graphics card, plain software drawing costs less than an imitated one.
    flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    return await playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = await launch_chromium(playwright)
        yield chromium
        await chromium.close()


@pytest.fixture
async def visit(browser, serve):
    """`await visit(url)` opens a page as a new person, or with `beside=` in another tab of someone's.

    `socket=` puts something between the page and its server, or in the server's place.
    It asks for `serve` so that pages close before their servers do, and log no failed reconnection.
    """
    contexts, errors = [], []

    def note_error(message):
        if message.type == "error":
            errors.append(message.text)

    async def open_page(url, *, beside=None, device=DESKTOP, socket=None):
        if beside is None:
            contexts.append(await browser.new_context(**device))
        page = await (beside.page.context if beside else contexts[-1]).new_page()
        page.on("console", note_error)
        page.on("pageerror", errors.append)
        if socket:
            await page.route_web_socket("**/ws", socket)
        await page.goto(url)
        return Visitor(page)

    yield open_page
    for context in contexts:
        await context.close()
    assert errors == []
