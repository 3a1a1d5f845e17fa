"""From a link to the first card on the table, for a browser that is far from the server."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Page, async_playwright

from benchmarks.load.hosts import start
from benchmarks.load.report import Row, of
from benchmarks.load.trials import Figures, Trial
from harness.browser import launch_chromium
from harness.caddy import Caddy
from harness.delaying_proxy import DelayingProxy
from harness.visitor import PHONE
from solitaire_protocol.client import Client

ROUND_TRIP = 0.15
COUNTED_ROUND_TRIP = 0.75
"""On a shorter link, acknowledgements make rounds of their own while a busy machine is still working through one."""
PROTOCOLS = {"http/1.1": "HTTP/1.1", "h2": "HTTPS"}
GAMES = {"solo": "Solo", "race": "A race"}
FIRST_VISIT_LIMITS = {"http/1.1": 26, "h2": 12}
LATER_VISIT_LIMIT = 8

# Chromium has no way to be given Caddy's root. QUIC would go around the proxy.
FLAGS = ("--ignore-certificate-errors", "--disable-quic")
NOTE_FIRST_CARD = """window.firstCard = new Promise(resolve => {
    const look = () => document.querySelector(".table:not([hidden]) [data-card]") && resolve(Date.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
})"""
AWAIT_PREFETCH = """async () => {
    const main = document.querySelector("script[type=module]").src;
    await (await import(new URL("app/routes.js", main))).loadSoloPlay();
}"""


async def count_and_time(protocol: str, game: str, scale: float) -> Figures:
    counted, timed = [await visits(protocol, game, seconds * scale) for seconds in (COUNTED_ROUND_TRIP, ROUND_TRIP)]
    return timed | {name: count for name, count in counted.items() if name.endswith("round trips")}


async def visits(protocol: str, game: str, round_trip: float) -> Figures:
    """A first visit, and a later one. The race is under way with the visitor in a seat, who later reloads."""
    async with AsyncExitStack() as stack:
        [node] = (await stack.enter_async_context(start("sqlite"))).nodes
        is_secure, port = protocol == "h2", node.port
        if is_secure:
            port = (await stack.enter_async_context(Caddy(Path(stack.enter_context(TemporaryDirectory())), port))).port
        link = await stack.enter_async_context(DelayingProxy(port, round_trip))
        browser = await launch_chromium(await stack.enter_async_context(async_playwright()), *FLAGS)
        stack.push_async_callback(browser.close)
        # On plain HTTP, no host but this computer would be allowed one.
        page = await browser.new_page(**PHONE, service_workers="allow" if is_secure else "block")
        await page.add_init_script(NOTE_FIRST_CARD)

        url = f"{'https://localhost' if is_secure else 'http://127.0.0.1'}:{link.port}/"
        if game == "race":
            rival = await stack.enter_async_context(Client(node.ws_url))
            friend = await stack.enter_async_context(Client(node.ws_url))
            url += f"r/{await _start_race(rival, friend)}"
            await page.add_init_script(f"localStorage['solitaire.token'] = {friend.welcome.token!r}")
        else:
            url += "solo?deal=1"

        first = await _visit(page, link, partial(page.goto, url))
        assert await page.evaluate("performance.getEntriesByType('navigation')[0].nextHopProtocol") == protocol
        link.round_trip = 0  # For what the page fetches ahead of need.
        await page.evaluate(AWAIT_PREFETCH)
        if is_secure:
            await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        link.round_trip = round_trip
        later = await _visit(page, link, page.reload if game == "race" else partial(page.goto, url))
    measured = {"first": first, "later": later}
    return {f"{protocol} {game} {visit} {name}": value for visit in measured for name, value in measured[visit].items()}


async def _start_race(rival: Client, friend: Client) -> str:
    room = (await rival.create("race", deal=1)).room
    await friend.join(room)
    for racer in (rival, friend):
        await racer.ask("ready")
    await rival.until(lambda: rival.snapshot.phase == "playing")
    await friend.close()
    return room


async def _visit(page: Page, link: DelayingProxy, navigate: Callable[..., Awaitable[object]]) -> Figures:
    """It starts with no connection open."""
    await link.reset()
    await navigate(wait_until="commit")
    began, ended = await page.evaluate("async () => [performance.timeOrigin / 1000, (await firstCard) / 1000]")
    usage = link.usage_until(ended)
    return {
        "round trips": usage.round_trips,
        "seconds": ended - began,
        "connections": usage.connections,
        "KB": usage.bytes_received / 1000,
    }


def _rows(protocol: str, game: str, visit: str, limit: int) -> list[Row]:
    key = f"{protocol} {game} {visit}"
    return [
        Row(
            f"{GAMES[game]}, {visit} visit, {PROTOCOLS[protocol]}: round trips",
            of(f"{key} round trips"),
            "{:.0f}",
            limit,
        ),
        Row("Time at 150 ms", of(f"{key} seconds"), "{:.1f} s"),
        Row("Connections", of(f"{key} connections"), "{:.0f}"),
        Row("Received", of(f"{key} KB"), "{:.0f} KB"),
    ]


TRIALS: list[Trial] = [partial(count_and_time, protocol, game) for game in GAMES for protocol in PROTOCOLS]
ROWS = [
    row
    for game in GAMES
    for protocol in PROTOCOLS
    for visit, limit in (("first", FIRST_VISIT_LIMITS[protocol]), ("later", LATER_VISIT_LIMIT))
    for row in _rows(protocol, game, visit, limit)
]
