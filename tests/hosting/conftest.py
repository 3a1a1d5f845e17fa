"""The files in deploy/, run by a real nginx in front of two real nodes."""

import asyncio
from contextlib import suppress
from string import Template
from types import SimpleNamespace

import pytest

from harness.http import fetch
from harness.programs import DEPLOY, find
from harness.redis_server import free_port
from tests.browser.conftest import browser, chromium, visit
from tests.support.waiting import eventually

__all__ = ["browser", "chromium", "visit"]


@pytest.fixture
def proxy(launch, redis_url, tmp_path, cleanup):
    async def proxy(path, stores=(redis_url, redis_url), **settings):
        launched = await asyncio.gather(*(launch(store, proxies="127.0.0.1", **settings) for store in stores))
        nodes, port = [node for [node] in launched], free_port()
        first, second = (f"127.0.0.1:{node.port}" for node in nodes)
        site = Template((DEPLOY / "site.conf.template").read_text()).safe_substitute(
            LISTEN=f"127.0.0.1:{port}", SITE_PATH=path, FIRST_NODE=first, SECOND_NODE=second
        )
        (tmp_path / "conf.d").mkdir()
        (tmp_path / "conf.d" / "default.conf").write_text(site)
        main = tmp_path / "nginx.conf"
        main.write_text((DEPLOY / "nginx.conf").read_text().replace("/tmp/", f"{tmp_path}/"))
        nginx = await asyncio.create_subprocess_exec(find("nginx"), "-c", main, "-g", "daemon off;")
        cleanup.push_async_callback(nginx.wait)
        cleanup.callback(nginx.terminate)

        async def answers():
            with suppress(ConnectionError):
                return (await fetch(port, f"{path}healthz")).status == 200

        await eventually(answers)
        place = f"127.0.0.1:{port}{path}"
        return SimpleNamespace(nodes=nodes, port=port, url=f"http://{place}", ws_url=f"ws://{place}ws")

    return proxy
