"""The installed page: it opens with no link, and follows the server when there is one."""

from http import HTTPStatus

import pytest
from playwright.async_api import expect

from harness.http import fetch
from harness.visitor import start_race
from solitaire_server.net.pages import Pages, plain
from tests.browser.relay import Relay
from tests.support.waiting import eventually

IS_INSTALLED = """async wanted => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const isSettled = active.state === "activated" && !installing && !waiting && navigator.serviceWorker.controller;
    return Boolean(isSettled && await caches.match(new URL(wanted, document.querySelector("script[type=module]").src)));
}"""
CACHED_VERSIONS = "async () => (await caches.keys()).map(name => name.split(' ').pop())"


async def is_installed(player, language="en"):
    await expect(player.page.locator("main")).to_be_visible()
    await eventually(lambda: player.page.evaluate(IS_INSTALLED, f"i18n/{language}.ftl"))


async def version_of(node):
    return (await fetch(node.port, "/version")).body.decode().strip()


@pytest.fixture
def install(visit):
    async def install(url):
        player = await visit(url, service_worker=True, loses_files=True)
        await is_installed(player)
        return player

    return install


@pytest.mark.parametrize("fault", ["refuse", "swallow"])
async def test_a_page_that_was_never_seen_opens_with_no_link(serve, link_to, install, fault):
    link = await link_to(await serve())
    player = await install(link.url)
    device = await player.page.context.new_cdp_session(player.page)
    await device.send("Network.clearBrowserCache")
    getattr(link, fault)()
    await player.page.goto(f"{link.url}learn")
    await player.sees("Lesson 1 of")
    await player.page.goto(f"{link.url}r/K7QM2X")
    await expect(player.page.locator("main.room")).to_be_attached()


async def test_a_proxys_error_counts_as_no_link_for_the_page_alone(serve, install):
    async with Relay(await serve()) as proxy:
        player = await install(proxy.url)
        proxy.is_down = True
        proxy.drop_connections()
        await player.page.reload()
        await player.sees("Race a friend")
        for path in ("version", "healthz", "sharing", "qr.svg", "cookie"):
            assert await player.page.evaluate("async path => (await fetch(path)).status", path) == 502


async def test_the_copy_that_is_kept_does_not_say_that_there_is_a_cookie(serve, link_to, visit):
    link = await link_to(await serve())
    player = await visit(f"{link.url}solo?deal=1", service_worker=True, loses_files=True)
    await eventually(player.page.context.cookies)
    await is_installed(player)
    marker = player.page.locator("meta[name=cookie]")
    await player.page.goto(link.url)
    await expect(marker).to_have_attribute("content", "present")
    link.refuse()
    await player.page.reload()
    await expect(marker).to_have_attribute("content", "")


async def test_it_keeps_the_language_in_use_and_follows_a_change(serve, link_to, install):
    link = await link_to(await serve())
    player = await install(link.url)
    assert not await player.page.evaluate(IS_INSTALLED, "i18n/de.ftl")
    await player.page.evaluate("localStorage['solitaire.language'] = 'de'")
    await player.page.reload()
    await is_installed(player, "de")
    link.refuse()
    for language in ("de", "ja"):  # There is no getting Japanese now.
        await player.page.evaluate("language => localStorage['solitaire.language'] = language", language)
        await player.page.reload()
        await player.sees("Club oder Turnier")


async def test_an_installed_page_follows_each_upgrade_and_keeps_two_versions(serve, serve_release, link_to, install):
    link = await link_to(await serve())
    player = await install(link.url)
    versions = []
    for heading in ("Release two", "Release three"):
        node = await serve_release(heading)
        versions.append(await version_of(node))
        link.restore(node.port)
        await player.page.reload()
        await player.sees(heading)
        await is_installed(player)
    assert await player.page.evaluate(CACHED_VERSIONS) == versions
    link.refuse()
    await player.page.reload()
    await player.sees("Release three")


async def test_an_old_copy_that_was_opened_offline_reloads_once_the_link_is_back(
    serve, serve_release, link_to, install
):
    newer, link = await serve_release("Release two"), await link_to(await serve())
    player = await install(link.url)
    link.refuse()
    await player.page.reload()
    await player.sees("Play now")
    link.restore(newer.port)
    await player.page.evaluate("dispatchEvent(new Event('online'))")
    await player.sees("Release two")


async def test_a_tab_in_a_race_keeps_its_own_files_through_an_upgrade(serve, serve_release, link_to, visit, redis_url):
    newer, link = await serve_release("Release two", store=redis_url), await link_to(await serve(store=redis_url))
    ada, grace = await start_race(lambda url: visit(url, service_worker=True, loses_files=True), link)
    await is_installed(ada)
    link.restore(newer.port)
    other_tab = await visit(link.url, beside=ada, loses_files=True)
    await other_tab.sees("Release two")
    await is_installed(other_tab)
    await other_tab.page.close()
    await (await ada.page.context.new_cdp_session(ada.page)).send("Network.clearBrowserCache")
    assert await ada.page.evaluate("importModule('ui/report.js').then(Boolean)")
    await ada.play(["draw"])
    await expect(grace.cards_in("0.waste")).to_have_count(1)


class PagesWithoutWorker(Pages):
    def respond(self, request, path):
        return (
            plain(request, HTTPStatus.NOT_FOUND, "") if path == "service-worker.js" else super().respond(request, path)
        )


async def test_it_removes_itself_after_a_downgrade_to_a_release_without_one(serve, serve_release, link_to, install):
    older, link = await serve_release("Release zero", PagesWithoutWorker), await link_to(await serve())
    player = await install(link.url)
    link.restore(older.port)
    await player.page.reload()
    await player.sees("Release zero")

    async def is_gone():
        return not await player.page.evaluate(CACHED_VERSIONS)

    await eventually(is_gone)
    assert await player.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
