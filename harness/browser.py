"""The system's Chromium."""

import os
import shutil

from playwright.async_api import Browser, Playwright

BROWSERS = (
    "chromium-headless-shell",  # The same engine, for a third less CPU.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# Without a graphics card, plain software drawing costs less than an imitated one.
CHROMIUM_FLAGS: tuple[str, ...] = ("--disable-gpu", "--disable-background-networking", "--disable-component-update")
CHROMIUM_FLAGS += ("--accept-lang=en-US",)  # Or the page would speak the machine's language.


async def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        raise RuntimeError("No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.")
    return await playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, *flags])
