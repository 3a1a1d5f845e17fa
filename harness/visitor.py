"""One person at the page, who uses it only as a person can: by looking, pointing and typing."""

import time
from collections.abc import Awaitable, Callable, Iterable
from re import Pattern
from typing import Any, cast

from playwright.async_api import Locator, Page, expect

from solitaire_protocol.client import Client
from solitaire_protocol.table import Piles
from solitaire_server.node import Node

Point = tuple[float, float]

DESKTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}
TABLET: dict[str, Any] = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=15_000)

READ_PILES = """piles => Object.fromEntries(
    piles.map(pile => [pile.dataset.pile, [...pile.children].map(card => card.dataset.card ?? null)]))"""

# Aims where a card lies, even while it glides there, and at its top, which shows when it is covered.
AIM = """async selector => {
    const [table, giveUpAt] = [() => document.querySelector(".table"), performance.now() + 15000];
    while (table().hidden || table().ariaBusy === "true") {
        if (performance.now() > giveUpAt) throw new Error(`The table stayed busy, saying: ${table().innerText}`);
        await new Promise(requestAnimationFrame);
    }
    const target = document.querySelector(selector);
    if (!target) throw new Error(`${selector} is not on the table`);
    const corner = target.offsetParent.getBoundingClientRect();
    return [
        corner.x + target.offsetLeft + target.offsetWidth / 2,
        corner.y + target.offsetTop + target.offsetHeight / 12,
    ];
}"""

# A solo game is dealt before its room is made, and has another address until then.
IS_NOT_BEING_MADE = """() => !location.search.includes("saved=") || !document.querySelector(".table[aria-busy=true]")"""

PREFER = """async ([name, choice]) => {
    const main = document.querySelector("script[type=module]").src;
    (await import(new URL("app/preferences.js", main))).prefer(name, choice);
}"""

# Playwright keeps every page visible, so the test says what the browser would.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.seat = 0
        self.toast = page.locator(".toast")
        self.result = page.locator(".result")

    def button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label, exact=True)

    def link(self, label: str) -> Locator:
        return self.page.get_by_role("link", name=label)

    def name_plate(self, seat: int) -> Locator:
        return self.page.locator(f'.name-plate[data-seat="{seat}"]')

    def cards_in(self, pile: str) -> Locator:
        return self.page.locator(f'[data-pile="{pile}"] [data-card]')

    async def press(self, label: str) -> None:
        await self.button(label).last.click()

    async def fill(self, label: str, text: str) -> None:
        await self.page.get_by_label(label).fill(text)

    async def sees(self, text: str) -> None:
        await expect(self.page.get_by_text(text)).to_be_visible()

    async def shows(self, text: str | Pattern[str]) -> None:
        """Also what only a screen reader is told."""
        await expect(self.page.locator("main")).to_contain_text(text)

    async def reaches(self, phase: str) -> None:
        await expect(self.page.locator(".table")).to_have_attribute("data-phase", phase)
        await self.page.wait_for_function(IS_NOT_BEING_MADE)

    async def race_against(self, host: Client) -> None:
        """Accepts the invitation that is open, and both get ready."""
        await self.press("Take the seat")
        self.seat = 1
        await self.press("Ready")
        await host.ask("ready")
        await self.reaches("playing")

    async def room_link(self) -> str:
        await self.page.wait_for_url("**/r/*")
        return self.page.url

    async def reaches_room_after(self, link: str) -> None:
        await self.page.wait_for_url(lambda url: "/r/" in url and url != link)

    async def piles(self) -> Piles:
        """The table as drawn, once every command has been answered."""
        await expect(self.page.locator(".table")).to_have_attribute("aria-busy", "false")
        return await self.shown()

    async def shown(self) -> Piles:
        """The table as drawn at this instant."""
        return cast(Piles, await self.page.locator("[data-pile]").evaluate_all(READ_PILES))

    async def marked(self, mark: str) -> list[str]:
        """The cards and piles that are, for example, `held` or a `target`."""
        names = "all => all.map(each => each.dataset.card ?? each.dataset.pile)"
        return cast(list[str], await self.page.locator(f".board .{mark}").evaluate_all(names))

    async def hide_tab(self, hidden: bool = True) -> None:
        await self.page.evaluate(SET_HIDDEN, hidden)

    async def prefer(self, name: str, choice: object) -> None:
        await self.page.evaluate(PREFER, [name, choice])

    async def type(self, keys: str) -> None:
        for key in keys.split():
            await self.page.keyboard.press(key)

    async def aim(self, name: str) -> Point:
        """The point to press for a card such as `5H`, or a pile such as `t3`, `stock` or `f0`."""
        if name[1].isupper():
            selector = f'[data-card="{name.ljust(3, str(self.seat))}"]'
        else:
            selector = f'[data-pile="{name}"]' if name[0] == "f" else f'[data-pile="{self.seat}.{name}"]'
        x, y = await self.page.evaluate(AIM, selector)
        return x, y

    async def click(self, name: str) -> None:
        await self.page.mouse.click(*await self.aim(name))

    async def tap(self, name: str) -> None:
        await self.page.touchscreen.tap(*await self.aim(name))

    async def hold(self, card: str, over: str) -> None:
        start, end = await self.aim(card), await self.aim(over)
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*end)

    async def drag(self, card: str, pile: str) -> None:
        await self.hold(card, over=pile)
        await self.page.mouse.up()

    async def swipe(self, card: str, pile: str) -> None:
        """Drags with a finger."""
        start, end = await self.aim(card), await self.aim(pile)
        device = await self.page.context.new_cdp_session(self.page)
        for phase, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touches = [{"x": x, "y": y} for x, y in points]
            await device.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    async def double_press(self, spot: Point, by: str, at: float) -> None:
        """Two presses that are stamped 100 ms apart, `at` seconds from now, however busy the machine is."""
        device = await self.page.context.new_cdp_session(self.page)
        point, start = {"x": spot[0], "y": spot[1]}, time.time() + at
        for count in (1, 2):
            stamp = {"timestamp": start + count / 10}
            for mouse, touch, touches in [("mousePressed", "touchStart", [point]), ("mouseReleased", "touchEnd", [])]:
                if by == "mouse":
                    press = {"type": mouse, "button": "left", "clickCount": count}
                    await device.send("Input.dispatchMouseEvent", press | point | stamp)
                else:
                    await device.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": touches} | stamp)

    async def play(self, steps: Iterable[str]) -> None:
        """Plays steps such as `draw`, `5H>f` and `4C>t0`, until they run out or the game ends."""
        stock = await self.aim("stock")
        for step in steps:
            if step == "draw":
                await self.page.mouse.click(*stock)
                continue
            await self.piles()
            if await self.result.is_visible():
                return
            card, pile = step.split(">")
            await (self.click(card) if pile == "f" else self.drag(card, pile))


async def start_race(
    visit: Callable[[str], Awaitable[Visitor]], node: Node, *, deal: int = 1, draw: int = 1
) -> tuple[Visitor, Visitor]:
    """Ada invites Grace to a friendly, and both get ready."""
    ada = await visit(node.url)
    await ada.fill("Your name", "Ada")
    await ada.fill("Deal number", str(deal))
    await ada.page.get_by_label("Draw").select_option(str(draw))
    await ada.press("Race a friend")
    await ada.reaches("waiting")
    grace = await visit(await ada.page.get_by_label("Invite link").input_value())
    await grace.fill("Your name", "Grace")
    await grace.press("Take the seat")
    grace.seat = 1
    for racer in (ada, grace):
        await racer.press("Ready")
    for racer in (ada, grace):
        await racer.reaches("playing")
    return ada, grace
