"""The shipped proxy, while both nodes are well or are restarted."""

import json
import re
from pathlib import Path
from urllib.parse import urljoin

from playwright.async_api import expect
from websockets.asyncio.client import connect as open_socket

from harness.http import UPGRADE, Conversation, fetch
from harness.visitor import start_race
from tests.support.waiting import eventually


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
    assert f'"og:image" content="{site.url}art/preview.jpg"' in page
    for asset in assets:
        assert (await fetch(site.port, urljoin("/cards/", asset))).status == 200

    ada, grace = await start_race(visit, site)
    assert grace.page.url.startswith(f"{site.url}r/")
    await grace.play(["draw"])
    await ada.cards_in("1.waste").wait_for()

    [cookie] = await eventually(grace.page.context.cookies)
    assert (cookie["path"], cookie["httpOnly"]) == ("/cards", True)
    await grace.page.evaluate("localStorage.clear()")
    await grace.page.reload()
    await grace.reaches("playing")
    await grace.play(["draw"])
    await expect(ada.cards_in("1.waste")).to_have_count(2)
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


async def test_the_proxy_passes_large_cookies_and_default_ports_and_keeps_its_connections(proxy):
    site, cookie = await proxy("/"), "Cookie: " + "x" * 8700
    async with Conversation(site.port) as http:
        assert {(await http.ask("GET /", cookie)).status for _ in range(10)} == {200}
        assert all(1 <= open_connections(node.port) <= 2 for node in site.nodes)
        assert (await http.ask("OPTIONS /healthz")).headers["Allow"] == "GET, HEAD, OPTIONS"
        assert (await http.ask("GET /ws", "Origin: https://elsewhere", *UPGRADE)).status == 403
        handshake = "GET /ws HTTP/1.1", "Host: site:443", "Origin: https://site", cookie, *UPGRADE
        assert (await http.ask(*handshake)).status == 101
    async with Conversation(site.port) as http:
        assert (await http.ask("GET /healthz HTTP/1.0")).status == 200


def open_connections(port):
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    return sum(local.endswith(f":{port:04X}") and state == "01" for _, local, _, state, *_ in rows)


async def test_the_page_is_installed_under_its_sub_path_and_opens_while_the_nodes_are_down(proxy, visit):
    site = await proxy("/cards/")
    player = await visit(site.url, service_worker=True, cut_off=True)
    assert await player.page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == site.url
    await eventually(lambda: player.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    for node in site.nodes:
        await node.kill()
    await player.page.route("**/manifest.webmanifest", lambda route: route.fulfill(json={}))
    await player.page.goto(f"{site.url}learn")
    await player.sees("Lesson 1 of")
