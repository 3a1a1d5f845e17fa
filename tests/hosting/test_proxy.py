"""The files in deploy/, run by a real nginx in front of two real nodes."""

import asyncio
import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from string import Template
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from websockets.asyncio.client import connect as open_socket

from harness.http import fetch
from harness.redis_server import free_port
from harness.visitor import start_race
from tests.support.clients import eventually

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.fixture
def proxy(launch, redis_url, tmp_path, cleanup):
    async def proxy(path, **settings):
        nodes, port = await launch(redis_url, 2, proxies="127.0.0.1", **settings), free_port()
        first, second = (f"127.0.0.1:{node.port}" for node in nodes)
        site = Template((DEPLOY / "site.conf.template").read_text()).safe_substitute(
            LISTEN=f"127.0.0.1:{port}", SITE_PATH=path, FIRST_NODE=first, SECOND_NODE=second
        )
        (tmp_path / "conf.d").mkdir()
        (tmp_path / "conf.d" / "default.conf").write_text(site)
        main = tmp_path / "nginx.conf"
        main.write_text((DEPLOY / "nginx.conf").read_text().replace("/tmp/", f"{tmp_path}/"))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        nginx = await asyncio.create_subprocess_exec(program, "-c", main, "-g", "daemon off;")
        cleanup.push_async_callback(nginx.wait)
        cleanup.callback(nginx.terminate)

        async def answers():
            with suppress(ConnectionError):
                return (await fetch(port, f"{path}healthz")).status == 200

        await eventually(answers)
        place = f"127.0.0.1:{port}{path}"
        return SimpleNamespace(nodes=nodes, port=port, url=f"http://{place}", ws_url=f"ws://{place}ws")

    return proxy


async def test_behind_the_proxy_a_rolling_restart_interrupts_no_game(proxy, races, redis_url):
    site = await proxy("/")
    async with open_socket(site.ws_url, origin=site.url.rstrip("/")) as from_our_page:
        assert from_our_page.response.status_code == 101
    under_way = await races([site])
    first, second = site.nodes
    await first.stop()
    await under_way.go_on()
    await first.start()
    await second.stop()
    await under_way.end_with_nothing_lost(redis_url)
    assert not under_way.refusals
    assert (await fetch(site.port, "/")).status == 200


async def test_under_a_sub_path_the_page_its_assets_the_socket_and_invitations_work(proxy, visit):
    site = await proxy("/cards/")
    assert (await fetch(site.port, "/cards")).getheader("Location") == "/cards/"
    page = (await fetch(site.port, "/cards/r/K7QM2X")).body.decode()
    base, *assets = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert urljoin("/cards/r/K7QM2X", base) == "/cards/"
    for asset in assets:
        assert (await fetch(site.port, urljoin("/cards/", asset))).status == 200

    ada, grace = await start_race(visit, site)
    assert grace.page.url.startswith(f"{site.url}r/")
    await grace.play(["draw"])
    await ada.cards_in("1.waste").wait_for()
    for racer in (ada, grace):
        await racer.page.close()


async def test_players_behind_the_proxy_are_limited_by_their_own_addresses(proxy):
    site = await proxy("/", no_rate_limits=False)
    await site.nodes[1].kill()  # Each node counts for itself.

    async def guess_from(address):
        async with open_socket(site.ws_url, local_addr=(address, 0)) as socket:
            await socket.send(json.dumps({"type": "hello", "protocol": 1}))
            await socket.recv()
            await socket.send(json.dumps({"type": "join", "id": 1, "room": "ZZZZZZ"}))
            return json.loads(await socket.recv())["code"]

    async def guesser_is_stopped():
        return await guess_from("127.0.0.2") == "rate_limited"

    await eventually(guesser_is_stopped)
    assert await guess_from("127.0.0.3") == "no_such_room"
