"""One player, under one name: when the browser's storage is cleared, and on several devices."""

import json

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.site.test_every_screen import audit
from tests.support.waiting import eventually


@pytest.fixture
async def node(serve):
    return await serve()


@pytest.fixture
async def ada(node, connect):
    """A client with one finished game, and one that is not."""
    client = await connect(node, name="Ada")
    await client.create("solo")
    await client.ask("draw")
    await client.ask("resign")
    await client.create("solo")
    await client.ask("draw")
    return client


@pytest.fixture
def device(node, ada, visit):
    """`await device()` is a browser on Home, whose storage has her token and name as the first release wrote them."""

    async def device(name="Ada", **options):
        visitor = await visit(f"{node.url}version", **options)
        stored = {"solitaire.token": ada.welcome.token, "solitaire.name": name}
        await visitor.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
        await visitor.page.goto(node.url)
        return visitor

    return device


def name_field(visitor):
    return visitor.page.get_by_label("Your name").last


async def in_cookies(visitor):
    return [cookie["value"] for cookie in await visitor.page.context.cookies()]


async def clear_storage(visitor, once_kept):
    """As Safari does after a week."""

    async def is_kept():
        return once_kept in await in_cookies(visitor)

    await eventually(is_kept)
    await visitor.page.goto("/".join([*visitor.page.url.split("/")[:3], "version"]))
    await visitor.page.evaluate("localStorage.clear()")


async def comes_to_be_called(client, name):
    async def is_called():
        return (await client.ask("statistics")).name == name

    await eventually(is_called)


async def test_with_storage_cleared_the_cookie_brings_the_player_back_on_any_page(node, ada, device, serve):
    player, token = await device(), ada.welcome.token
    requests = []
    player.page.on("request", lambda request: requests.append(request))
    for path, words in [("", "Continue your game"), ("stats", "The games of Ada"), ("games", "1 finished game")]:
        await clear_storage(player, token)
        requests.clear()
        await player.page.goto(node.url + path)
        await player.sees(words)
        await eventually(lambda: [request for request in requests if request.method == "PUT"])
    assert [request.url for request in requests if request.method != "GET"] == [f"{node.url}cookie"]
    assert not [request for request in requests if token in request.url]
    assert await player.page.evaluate("document.cookie") == ""

    neighbour = await serve()
    await player.page.goto(f"{neighbour.url}stats")
    await player.sees("No games yet")
    await clear_storage(player, await player.page.evaluate("localStorage['solitaire.token']"))
    await player.page.goto(f"{node.url}learn")
    await clear_storage(player, token)
    await player.page.goto(f"{node.url}r/{ada.snapshot.room}")
    await player.reaches("playing")
    await player.play(["draw"])
    await expect(player.cards_in("0.waste")).to_have_count(2)


async def test_a_private_link_replaces_the_cookie_and_a_mistyped_one_says_so(node, ada, device, connect):
    player, bo = await device(), (await connect(node, name="Bo")).welcome
    await clear_storage(player, ada.welcome.token)
    await player.page.goto(f"{node.url}stats#token={bo.token[:-1]}")
    await player.sees("does not know that private link")
    await player.sees("The games of Ada")
    await clear_storage(player, ada.welcome.token)
    await player.page.goto(f"{node.url}stats#token={bo.token}")
    await player.press("Switch player")
    await clear_storage(player, bo.token)
    assert await in_cookies(player) == [bo.token]
    await player.page.goto(f"{node.url}learn")
    await player.press("Settings")
    await expect(name_field(player)).to_have_value("Bo")


async def test_a_rename_reaches_other_tabs_and_devices_and_an_older_one_never_writes_back(node, ada, device, visit):
    older = await device(name="Never told to the server")
    await expect(name_field(older)).to_have_value("Ada")
    phone = await device()
    tab = await visit(node.url, beside=phone)
    await phone.fill("Your name", "Countess")
    await phone.type("Enter")
    await comes_to_be_called(ada, "Countess")
    await expect(name_field(tab)).to_have_value("Countess")

    await older.press("Race a friend")
    await expect(older.name_plate(0).locator(".name")).to_have_text("Countess")

    await phone.fill("Your name", "\N{ZERO WIDTH SPACE}")
    await phone.type("Enter")
    await expect(name_field(phone)).to_have_js_property(
        "validationMessage", "A name needs a letter, a digit or a symbol that can be seen."
    )
    await expect(name_field(phone)).to_have_value("Countess")

    await phone.fill("Your name", "Lovelace")
    await phone.press("Race a friend")
    await expect(phone.name_plate(0).locator(".name")).to_have_text("Lovelace")


async def test_a_name_typed_offline_is_sent_later_unless_a_newer_one_has_overtaken_it(node, ada, device):
    is_down, sent, turned_away = False, [], []

    def line(socket):
        if is_down:
            turned_away.append(socket)
            return socket.close()
        server = socket.connect_to_server()
        return socket.on_message(lambda text: (sent.append(json.loads(text)), server.send(text)))

    player = await device(socket=line)
    await player.sees("Continue your game")
    await player.page.clock.install()
    is_down = True
    await player.fill("Your name", "Countess")
    await player.type("Enter")
    await eventually(lambda: turned_away)
    is_down = False
    await comes_to_be_called(ada, "Countess")

    is_down = True
    await player.fill("Your name", "Stale")
    await player.page.goto(f"{node.url}version")
    await ada.ask("rename", name="Lovelace")
    await player.page.clock.fast_forward("11:00")
    is_down = False
    await player.page.goto(f"{node.url}stats")
    await player.sees("The games of Lovelace")
    assert (await ada.ask("statistics")).name == "Lovelace"
    assert not [each for each in sent if each["type"] == "hello" and each.get("name")]


async def test_after_a_delete_no_device_has_the_old_name_or_a_game(node, ada, device):
    player, other = await device(), await device()
    await player.page.goto(f"{node.url}stats")
    await player.press("Delete")
    await player.sees("with “Anonymous” in your seat")
    await audit(player)
    await player.press("Delete for good")
    await player.sees("No games yet")
    name = (await ada.ask("statistics")).name
    await player.sees(f"The games of {name}")
    await other.page.reload()
    await expect(name_field(other)).to_have_value(name)
    for each in (player, other):
        assert "Ada" not in await each.page.evaluate("JSON.stringify(localStorage)")
    await expect(other.page.locator(".unfinished a")).to_have_count(0)


async def test_a_player_with_a_record_is_reminded_of_the_link_until_they_see_it_or_decline(node, ada, device):
    for answer in ("Dismiss the reminder", "Show link"):
        player = await device(device=PHONE)
        reminder = player.page.get_by_role("complementary", name="Reminder")
        await expect(reminder).to_be_in_viewport(ratio=1)
        if answer == "Show link":
            await audit(player)
        await player.press(answer)
        await expect(reminder).to_be_hidden()
        if answer == "Show link":
            await expect(player.page.get_by_label("Private link")).to_have_value(
                f"{node.url}stats#token={ada.welcome.token}"
            )
        await player.page.reload()
        await player.sees("Continue your game")
        await expect(reminder).to_be_hidden()

    await ada.ask("forget")
    await ada.create("solo")
    player = await device()
    await player.sees("Continue your game")
    await expect(player.button("Show link")).to_be_hidden()
