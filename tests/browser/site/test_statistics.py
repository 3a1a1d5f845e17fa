"""A player's record: seeing it, taking it to another device, exporting it and deleting it."""

import json

import pytest
from playwright.async_api import expect

from harness.winning_lines import SHORTEST, play_line


@pytest.fixture
async def node(serve):
    return await serve()


@pytest.fixture
async def ada(node, connect, visit):
    """At her statistics, after a loss and an assisted win."""
    client = await connect(node, name="Ada")
    for ending in ("resign", "undo"):
        await client.ask("create", mode="solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
        await client.ask("draw")
        await client.ask(ending)
        await play_line(client, SHORTEST["moves"])
    player = await visit(f"{node.url}stats#token={client.welcome.token}")
    await player.sees("The games of Ada")
    return player


async def test_statistics_count_wins_and_losses_and_mark_what_was_assisted(ada):
    await expect(ada.page.locator(".figures")).to_contain_text("Played2Won (1 assisted)1Win rate50%Streak1")
    await expect(ada.page.locator(".chart rect")).to_have_class(["lost", "assisted"])


async def test_a_private_link_leaves_the_address_bar_and_asks_before_replacing_a_player(node, ada, visit):
    await ada.press("Use on another device")
    link = await ada.page.get_by_label("Private link").input_value()
    other = await visit(f"{node.url}stats")
    await other.sees("No games yet")
    await other.page.goto(link)
    await other.press("Stay as I am")
    assert other.page.url == f"{node.url}stats"
    await other.sees("No games yet")
    await other.page.goto(link)
    await other.press("Switch player")
    await other.sees("The games of Ada")


async def test_a_damaged_private_link_says_so_and_loses_nothing(node, ada):
    await ada.page.goto(f"{node.url}stats#token=0123")
    await ada.sees("does not know that private link")
    await ada.sees("The games of Ada")


async def test_games_can_be_exported_and_then_deleted(ada):
    async with ada.page.expect_download() as started:
        await ada.press("Export")
    exported = json.loads((await (await started.value).path()).read_text())
    assert [game["won"] for game in exported["games"]] == [True, False]
    await ada.press("Delete")
    await ada.press("Delete for good")
    await ada.sees("No games yet")
    await ada.page.reload()
    await ada.sees("No games yet")


async def test_a_failure_to_export_or_delete_is_in_view_on_a_phone(ada):
    await ada.page.set_viewport_size({"width": 390, "height": 600})
    await ada.page.route_web_socket("**/ws", lambda socket: socket.close() if is_down else socket.connect_to_server())
    is_down = False
    await ada.page.reload()
    await ada.sees("The games of Ada")
    is_down = True
    for presses in (["Export"], ["Delete", "Delete for good"]):
        await ada.page.evaluate("scrollTo(0, 0)")
        for label in presses:
            await ada.press(label)
        await expect(ada.page.get_by_text("The server cannot be reached.")).to_be_in_viewport(ratio=1)
