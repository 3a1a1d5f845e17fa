"""One person at the page in any browser, whose presses go through the browser's own input handling."""

import asyncio

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from harness.visitor import AIM, READ_PILES
from tests.browser.legibility import FIND_FAULTS, LIMITS, NEXT_FRAME
from tests.cross_browser.drivers import resize
from tests.support.waiting import eventually

KEEP_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""
IS_STILL = """() => document.getAnimations().every(
    ({ playState, effect }) => playState !== "running" || effect.getTiming().iterations === Infinity)"""


class Player:
    """Selenium blocks, so it runs in a thread and leaves the event loop to the server."""

    def __init__(self, driver, screenshots):
        self._driver = driver
        self._screenshots = screenshots

    async def evaluate(self, function, *arguments):
        return await asyncio.to_thread(self._driver.execute_script, f"return ({function})(...arguments)", *arguments)

    async def open(self, url, device):
        await asyncio.to_thread(resize, self._driver, **device["viewport"])
        await asyncio.to_thread(self._driver.get, url)
        await self.evaluate(KEEP_ERRORS)

    async def leave(self):
        errors = await self.evaluate("() => window.errors ?? []")
        await self.evaluate("() => localStorage.clear()")
        await asyncio.to_thread(self._driver.delete_all_cookies)
        await asyncio.to_thread(self._driver.get, "about:blank")
        assert errors == []

    async def text(self):
        return await self.evaluate("() => document.body.innerText")

    async def sees(self, words):
        async def is_shown():
            return words in await self.text()

        await eventually(is_shown)

    async def reaches(self, phase):
        await self._find(By.CSS_SELECTOR, f'.table[data-phase="{phase}"]')

    async def press(self, label):
        button = await self._find(By.XPATH, f'//button[@aria-label="{label}" or .//text()="{label}"]')
        await asyncio.to_thread(button.click)

    async def fill(self, label, text):
        field = await self._find(By.XPATH, f'//label[contains(., "{label}")]//input')
        await asyncio.to_thread(field.clear)
        await asyncio.to_thread(field.send_keys, text)

    async def choose(self, label, value):
        option = await self._find(By.XPATH, f'//label[contains(., "{label}")]//option[@value="{value}"]')
        await asyncio.to_thread(option.click)

    async def pick(self, label):
        await asyncio.to_thread((await self._find(By.XPATH, f'//label[.="{label}"]/input')).click)

    async def piles(self):
        """The table as drawn, once every command has been answered."""
        await self._find(By.CSS_SELECTOR, '.table[aria-busy="false"]')
        return await self.evaluate(f"() => ({READ_PILES})([...document.querySelectorAll('[data-pile]')])")

    async def tap(self, name, by="mouse"):
        await self._stroke(by, await self._aim(name))

    async def drag(self, card, pile, by="mouse"):
        await self._stroke(by, await self._aim(card), await self._aim(pile))

    async def look(self, name):
        """Saves a screenshot, and checks that all on it can be read and reached."""
        await self.evaluate(NEXT_FRAME)
        await eventually(lambda: self.evaluate(IS_STILL))
        assert await asyncio.to_thread(self._driver.save_screenshot, self._screenshots / f"{name}.png")
        faults = await self.evaluate(FIND_FAULTS, LIMITS)
        assert not faults, faults

    async def _find(self, by, query):
        return (await eventually(lambda: asyncio.to_thread(self._driver.find_elements, by, query)))[-1]

    async def _aim(self, name):
        """At a card such as `5H`, or a pile such as `t3` or `stock`, from the first seat."""
        selector = f'[data-card="{name}0"]' if name[1].isupper() else f'[data-pile="0.{name}"]'
        return await self.evaluate(AIM, selector)

    async def _stroke(self, by, start, *path):
        actions = ActionBuilder(self._driver, mouse=PointerInput(by, by), duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        await asyncio.to_thread(actions.perform)
