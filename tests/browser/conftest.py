"""The system's Chromium, and visitors whose consoles must stay clean."""

import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright

from harness.browser import launch_chromium
from harness.tcp_relay import TcpRelay
from harness.visitor import DESKTOP, Visitor

NETWORK_ERROR = re.compile(r"net::ERR_|^WebSocket connection to |responded with a status of 50[23]")
# For a script of a test: the page's own instance of a module, whose address has the version in it.
IMPORT_MODULE = "window.importModule = path => import(new URL(path, document.querySelector('script[type=module]').src))"

# With no memory for tiles, Chromium styles, lays out, animates and hit-tests as ever, but fills in no pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


@pytest.fixture(scope="session")
async def chromium():
    """`await chromium(*flags)` is the one browser with those flags, which starts when it is first asked for."""
    launched = {}
    async with async_playwright() as playwright, AsyncExitStack() as stack:

        async def chromium(*flags):
            if flags not in launched:
                launched[flags] = await stack.enter_async_context(await launch_chromium(playwright, *flags))
            return launched[flags]

        yield chromium


@pytest.fixture
async def browser(chromium, request):
    """A test that takes a screenshot must be marked `pixels`."""
    return await (chromium() if request.node.get_closest_marker("pixels") else chromium(NO_PIXELS))


@pytest.fixture
async def visit(browser, serve, request):
    """`await visit(url)` opens a page as a new person, or with `beside=` in another tab of someone's.

    `socket=` puts something between the page and its server, or in the server's place.
    `cut_off=True` says that its connection will be cut, which the browser itself logs.
    `loses_files=True` says that some of the page's files will not come, so its errors are not checked.
    Only with `service_worker=True` may the page install its service worker, which fetches all its files.
    The person prefers reduced motion, unless the test is marked `animated`.
    It asks for `serve` so that pages close before their servers do, and log no failed reconnection.
    """
    contexts, errors, to_be_cut_off = [], [], []
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"

    def note_error(message):
        # A page that has lost its socket asks for the server's health until it gets an answer.
        is_expected = message.location["url"].endswith("/healthz") or (
            message.page in to_be_cut_off and NETWORK_ERROR.search(message.text)
        )
        if message.type == "error" and not is_expected:
            errors.append(message.text)

    async def open_page(
        url,
        *,
        beside=None,
        device=DESKTOP,
        locale="en-US",
        socket=None,
        cut_off=False,
        loses_files=False,
        service_worker=False,
    ):
        if beside is None:
            workers = "allow" if service_worker else "block"
            contexts.append(
                await browser.new_context(**device, locale=locale, reduced_motion=motion, service_workers=workers)
            )
            await contexts[-1].add_init_script(IMPORT_MODULE)
        page = await (beside.page.context if beside else contexts[-1]).new_page()
        if cut_off:
            to_be_cut_off.append(page)
        if not loses_files:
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


@pytest.fixture
def link_to(cleanup):
    """`await link_to(node)` gives the site an address of its own, which can be cut, or led to another node."""

    async def link_to(node):
        link = await cleanup.enter_async_context(TcpRelay(node.port))
        link.url = f"http://127.0.0.1:{link.port}/"
        return link

    return link_to


@pytest.fixture
def open_as(node, visit):
    """`await open_as(client)` opens the page as that player: at their club, or at a path."""

    async def open_page(client, path=None, **options):
        person = await visit("about:blank", **options)
        await person.page.add_init_script(f"localStorage['solitaire.token'] = {client.welcome.token!r}")
        await person.page.goto(node.url + (f"c/{client.club.code}" if path is None else path))
        return person

    return open_page
