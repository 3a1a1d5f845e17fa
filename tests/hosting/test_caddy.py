"""The shipped Caddyfile, run by a real Caddy with its local certificates, in front of one node on SQLite."""

import asyncio
import json
import ssl
from http.client import HTTPSConnection
from types import SimpleNamespace

import pytest
from websockets.asyncio.client import connect as open_socket

from harness.caddy import Caddy
from harness.http import fetch
from harness.visitor import DESKTOP, start_race
from tests.support.waiting import eventually


@pytest.fixture
def caddy(launch, sqlite_url, tmp_path, cleanup, monkeypatch):
    async def caddy(**settings):
        [node] = await launch(sqlite_url, proxies="127.0.0.1", **settings)
        proxy = await cleanup.enter_async_context(Caddy(tmp_path, node.port))
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.root_certificate))  # Clients in this process then trust it.
        urls = {"url": f"https://localhost:{proxy.port}/", "ws_url": f"wss://localhost:{proxy.port}/ws"}
        return SimpleNamespace(node=node, port=proxy.port, http_port=proxy.http_port, log=proxy.log, **urls)

    return caddy


async def get(port, path, **headers):
    def exchange():
        connection = HTTPSConnection("localhost", port, timeout=20, context=ssl.create_default_context())
        try:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    return await asyncio.to_thread(exchange)


async def test_browsers_are_sent_to_https_and_race_there_with_http_2_and_a_secure_cookie(caddy, visit):
    site = await caddy()
    moved = await fetch(site.http_port, "/r/K7QM2X", Host="localhost")
    assert (moved.status, moved.getheader("Location")) == (308, "https://localhost/r/K7QM2X")
    assert f'"og:image" content="{site.url}art/preview.jpg"' in (await get(site.port, "/r/K7QM2X"))[1]

    # Chromium has no way to be given one more root. The other clients check the certificate.
    ada, grace = await start_race(lambda url: visit(url, device=DESKTOP | {"ignore_https_errors": True}), site)
    assert grace.page.url.startswith(f"{site.url}r/")
    assert await ada.page.evaluate("performance.getEntriesByType('navigation')[0].nextHopProtocol") == "h2"

    [cookie] = await eventually(grace.page.context.cookies)
    assert (cookie["name"][:7], cookie["secure"], cookie["httpOnly"]) == ("__Host-", True, True)
    await grace.page.evaluate("localStorage.clear()")
    await grace.page.reload()
    await grace.reaches("playing")
    await grace.play(["draw"])
    await ada.cards_in("1.waste").wait_for()
    for racer in (ada, grace):
        await racer.page.close()


async def test_a_restart_of_the_node_loses_no_move(caddy, races, sqlite_url):
    site = await caddy()
    under_way = await races([site])
    await site.node.stop()
    unavailable = await get(site.port, "/", Cookie="solitaire=a-players-token")
    assert unavailable == (503, "The game is unavailable. Try again in a moment.")
    assert "a-players-token" not in site.log.read_text()
    await site.node.start()
    await under_way.end_with_nothing_lost(sqlite_url)


async def test_players_are_limited_by_their_own_addresses_whatever_they_claim(caddy):
    site, trusting = await caddy(no_rate_limits=False), ssl.create_default_context()

    async def guess_from(address, claimed):
        options = {"local_addr": (address, 0), "additional_headers": {"X-Forwarded-For": claimed}, "ssl": trusting}
        async with open_socket(site.ws_url, **options) as socket:
            await socket.send(json.dumps({"type": "hello", "protocol": 1}))
            await socket.recv()
            await socket.send(json.dumps({"type": "join", "id": 1, "room": "ZZZZZZ"}))
            return json.loads(await socket.recv())["code"]

    async def guesser_is_stopped():
        return await guess_from("127.0.0.2", claimed="127.0.0.3") == "rate_limited"

    await eventually(guesser_is_stopped)
    assert await guess_from("127.0.0.3", claimed="127.0.0.2") == "no_such_room"
