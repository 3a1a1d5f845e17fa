"""A screen is drawn before the server has answered, and the answer moves nothing that is there."""

import pytest
from playwright.async_api import expect

from harness.visitor import DESKTOP, PHONE

PLACES = """() => {
    window.drawn ??= [...document.querySelectorAll("h1, a, button, input")].filter(each => each.checkVisibility());
    return drawn.map(each => [each.textContent, each.getBoundingClientRect().x, each.getBoundingClientRect().y]);
}"""

ANSWERED = {
    "": ".home:has(.unfinished a):has(.own-clubs button) .reminder",
    "more": ".emblem a",
    "daily": ".calendar",
    "stats": ".record",
    "games": ".games li",
    "watch": ".live a",
    "leaders": ".centred",
}


@pytest.mark.animated
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_nothing_moves_when_a_slow_server_answers(serve, connect, visit, device):
    node = await serve()
    client = await connect(node, name="Ada, Countess of Lovelace")
    await client.create("solo")
    await client.ask("draw")
    await client.ask("resign")
    for game in ("klondike", "spider", "pyramid", "canfield"):
        await client.create("solo", rules={"game": game}, listed=True)
        await client.ask("draw")
    for _ in range(2):
        await client.ask("create_club")

    held, is_slow = [], True

    def connect_slowly(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: held.append((server, text)) if is_slow else server.send(text))

    player = await visit("about:blank", device=device, socket=connect_slowly)
    await player.page.add_init_script(f"localStorage['solitaire.token'] = {client.welcome.token!r}")
    for path, answer in ANSWERED.items():
        is_slow = True
        await player.page.goto(node.url + path)
        await expect(player.page.locator("h1")).to_be_visible()
        before = await player.page.evaluate(PLACES)
        is_slow = False
        while held:
            server, text = held.pop()
            server.send(text)
        await expect(player.page.locator(answer).first).to_be_visible()
        assert await player.page.evaluate(PLACES) == before, path
