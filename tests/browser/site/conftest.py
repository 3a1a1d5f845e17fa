"""Other releases of the page, and a browser whose link may fail."""

import itertools
import shutil
from functools import partial
from importlib.resources import files

import pytest

from harness.tcp_relay import TcpRelay
from harness.visitor import DESKTOP, Visitor
from solitaire_server.net import routes
from solitaire_server.net.pages import Pages
from tests.browser.conftest import IMPORT_MODULE


@pytest.fixture
def serve_release(serve, tmp_path, monkeypatch):
    """`await serve_release("Two")` starts a node whose page differs: that is the heading of its panel "Play now"."""
    numbers = itertools.count()

    async def serve_release(heading, pages=Pages, **settings):
        folder = shutil.copytree(files("solitaire_web"), tmp_path / f"page-{next(numbers)}")
        words = folder / "i18n/en/site.ftl"
        words.write_text(
            words.read_text("utf-8").replace("home-play-now = Play now", f"home-play-now = {heading}"), "utf-8"
        )
        with monkeypatch.context() as patch:
            patch.setattr(routes, "Pages", partial(pages, folder))
            return await serve(**settings)

    return serve_release


@pytest.fixture
def link_to(cleanup):
    """`await link_to(node)` gives the site an address of its own, which can be cut, or led to another node."""

    async def link_to(node):
        link = await cleanup.enter_async_context(TcpRelay(node.port))
        link.url = f"http://127.0.0.1:{link.port}/"
        return link

    return link_to


@pytest.fixture
def traveller(browser, cleanup):
    """Like `visit`, but failed requests, which a browser logs as errors, are allowed."""

    async def traveller(url, service_workers="block", **options):
        context = await browser.new_context(**DESKTOP, service_workers=service_workers, **options)
        page = await (await cleanup.enter_async_context(context)).new_page()
        await page.add_init_script(IMPORT_MODULE)
        await page.goto(url)
        return Visitor(page)

    return traveller
