"""Other releases of the page."""

import itertools
import shutil
from functools import partial
from importlib.resources import files

import pytest

from solitaire_server.net import routes
from solitaire_server.net.pages import Pages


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
