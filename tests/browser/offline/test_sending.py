"""How the moves that have waited reach the server."""

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from tests.browser.offline.tunnel import come_back_later, cut, lose, sees_waiting, set_clock
from tests.browser.scripted_sockets import SlowLine, unavailable_once


async def test_a_backlog_beyond_the_rate_limit_is_sent_without_a_refusal(link, open_page, elsewhere):
    player, frames = await open_page("solo?deal=1"), []
    player.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    await cut(link, player)
    await player.type("Space " * 170)
    await expect(player.page.locator(".moves")).to_have_text("170")
    link.restore()
    await elsewhere.join(await player.room_link(), "spectator")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 170)
    assert await player.piles() == elsewhere.snapshot.piles
    assert len(frames) > 170
    assert [frame for frame in frames if '"refused"' in frame] == []


async def test_moves_whose_answers_were_lost_are_not_played_twice(link, open_page, elsewhere):
    sockets = []

    def lose_the_first_events(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            server.on_message(lambda text: '"event"' in text or socket.send(text))

    player = await open_page("solo?deal=1", socket=lose_the_first_events)
    await elsewhere.join(await player.room_link(), "spectator")
    await player.type("Space Space")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    await sockets[0].close()
    await player.type("Space")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 3)
    assert await player.piles() == OfflineRoom().play("draw draw draw").seen.piles
    await expect(player.page.locator(".notice.floating")).to_have_count(0)


async def test_games_are_counted_in_the_order_in_which_they_were_played(link, open_page, elsewhere):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    for moves in (1, 2):
        await lose(player, moves)
        await player.press("New deal")
        await player.reaches("playing")
    await lose(player, 3)
    await come_back_later(link, player)
    await sees_waiting(player, False)
    assert [game.moves for game in (await elsewhere.ask("history")).games] == [3, 2, 1]


async def test_a_first_move_that_is_held_up_on_a_line_that_looks_alive_marks_the_game(open_page, elsewhere):
    """The server's clock would start late, and the time would be too good."""
    line = SlowLine()
    player = await open_page("solo?deal=1", socket=line.connect)
    await elsewhere.join(await player.room_link(), "spectator")
    await player.piles()
    line.hold()
    await player.type("Space")
    await set_clock(player, 15)
    line.release()
    await player.play(["4C>t0"])
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    assert elsewhere.snapshot.offline


async def test_a_command_that_the_store_fails_to_take_is_sent_again_before_those_behind_it(open_page, elsewhere):
    player = await open_page("solo?deal=1", socket=unavailable_once("move", "Try again."))
    await elsewhere.join(await player.room_link(), "spectator")
    await player.play(["4C>t0", "draw"])
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    assert await player.piles() == elsewhere.snapshot.piles == OfflineRoom().play("4C>t0 draw").seen.piles


@pytest.mark.parametrize("days", [-1, 400])
async def test_a_clock_that_jumps_loses_nothing(link, open_page, elsewhere, days):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    await player.type("Space")
    await set_clock(player, days * 86_400)
    await lose(player, 2)
    await come_back_later(link, player)
    await expect(player.link("Replay")).to_be_visible()
    assert [game.moves for game in (await elsewhere.ask("history")).games] == [3]
