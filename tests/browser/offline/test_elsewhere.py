"""A solo game that is also open in another tab, or on another device."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from tests.browser.offline.tunnel import cut, sees_waiting
from tests.browser.site.test_every_screen import audit

# A tab learns of another's writes only between its own tasks.
SAVE_AFTER_A_LONG_TASK = """() => {
    const request = new XMLHttpRequest();
    request.open("GET", "/held", false);
    request.send();
    dispatchEvent(new Event("visibilitychange"));
}"""


async def test_if_another_device_has_moved_its_game_stands_and_the_player_is_told(link, open_page, elsewhere):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    await player.play(["4C>t0", "draw"])
    await elsewhere.join(await player.room_link())
    await elsewhere.ask("draw")
    link.restore()
    await player.sees("Deal #1 has been played on another device meanwhile.")
    assert await player.piles() == elsewhere.snapshot.piles
    await audit(player)

    await player.press("Undo")  # Only the server has this step.
    assert await player.piles() == OfflineRoom().seen.piles


async def test_a_deal_that_is_passed_over_offline_is_kept_if_it_was_played_elsewhere(link, open_page, elsewhere):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    room = (await elsewhere.join(await player.room_link())).room
    await elsewhere.ask("draw")
    await player.press("New deal")
    link.restore()
    await player.sees("Deal #1 has been played on another device meanwhile.")
    assert (await elsewhere.join(room)).phase == "playing"


async def test_a_second_tab_takes_an_offline_game_over_with_its_moves(link, open_page, visit, elsewhere):
    first = await open_page("solo?deal=1")
    address = await first.room_link()
    second = await visit(link.url, beside=first, cut_off=True)
    await second.sees("Continue your game")
    await cut(link, first)
    await first.play(["draw"])
    await sees_waiting(second, True)
    await second.link("Continue your game").click()
    await first.sees("You are playing this game in another tab")
    await second.play(["draw"])
    link.restore()
    await elsewhere.join(address, "spectator")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    await first.press("Play here")
    await second.sees("You are playing this game in another tab")
    assert await first.piles() == OfflineRoom().play("draw draw").seen.piles


async def test_a_tab_that_saves_before_it_hears_of_a_takeover_does_not_undo_it(link, open_page, visit):
    first = await open_page("solo?deal=1")
    second = await visit(await first.room_link(), beside=first, cut_off=True)
    await cut(link, second)
    held = asyncio.Queue()
    await second.page.route("**/held", held.put)
    saving = asyncio.create_task(second.page.evaluate(SAVE_AFTER_A_LONG_TASK))
    request = await held.get()
    await first.press("Play here")
    await first.play(["draw"])
    await request.fulfill()
    await saving
    await second.sees("You are playing this game in another tab")
    await second.press("Play here")
    assert await second.piles() == OfflineRoom().play("draw").seen.piles


async def draw_twice_and_be_overtaken_at_home(link, player):
    await player.type("Space Space")
    await player.link("Home").click()
    await player.sees("2 moves")
    link.restore()
    await player.sees("Deal #1 has been played on another device meanwhile.")
    await player.sees("1 move")


@pytest.mark.parametrize("first_look", ["answered", "lost", "unavailable"])
async def test_moves_that_are_sent_from_another_screen_leave_the_other_device_its_seat(
    link, open_page, elsewhere, first_look
):
    faults = [] if first_look == "answered" else [first_look]

    def spoil_the_first_look(socket):
        server = socket.connect_to_server()

        async def pass_on(text):
            command = json.loads(text)
            if command.get("role") != "spectator" or not faults:
                server.send(text)
            elif faults.pop() == "lost":
                await socket.close()
            else:
                socket.send(json.dumps({"type": "refused", "id": command["id"], "code": "unavailable", "message": ""}))

        socket.on_message(pass_on)

    player = await open_page("solo?deal=1", socket=spoil_the_first_look)
    await cut(link, player)
    await elsewhere.join(await player.room_link())
    await elsewhere.ask("move", card="4C0", source="0.t6", target="0.t0")
    await draw_twice_and_be_overtaken_at_home(link, player)
    await elsewhere.ask("draw")
    assert not faults


async def test_home_follows_a_game_that_is_played_elsewhere_just_after_the_look(link, open_page, elsewhere):
    room = (await elsewhere.create("solo", deal=1)).room
    looks = []

    def move_after_the_look(socket):
        server = socket.connect_to_server()

        async def pass_on(text):
            command = json.loads(text)
            if command.get("role") == "spectator":
                looks.append(command)
            elif command["type"] == "join" and looks:
                await elsewhere.join(room)
                await elsewhere.ask("move", card="4C0", source="0.t6", target="0.t0")
            server.send(text)

        socket.on_message(pass_on)

    player = await open_page(f"r/{room}", socket=move_after_the_look)
    await cut(link, player)
    await draw_twice_and_be_overtaken_at_home(link, player)


async def test_nothing_is_played_on_a_table_that_the_server_may_have_changed(link, open_page, elsewhere):
    """The answer is lost to an undo that only the server knows."""
    room, sockets = (await elsewhere.create("solo", deal=1)).room, []
    for _ in range(2):
        await elsewhere.ask("draw")

    def lose_the_undo(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        server.on_message(lambda text: '"action":"undo"' in text or socket.send(text))

    player = await open_page(f"r/{room}", socket=lose_the_undo)
    await player.piles()
    await elsewhere.join(room, "spectator")
    await player.type("u")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 3)
    link.refuse()
    await sockets[0].close()
    await expect(player.page.locator(".readout small").last).to_have_text("Offline")
    await player.type("Space")
    await expect(player.toast).to_contain_text("That needs the server")
    link.restore()
    await expect(player.page.locator(".moves")).to_have_text("3")
    await expect(player.page.locator(".notice.floating")).to_have_count(0)
