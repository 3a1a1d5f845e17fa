"""A server that does not take the waiting moves as it should: it is older, has stepped back, or refuses them."""

import json

from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from tests.browser.offline.tunnel import SAVED_GAMES, cut, sees_waiting
from tests.browser.scripted_sockets import SlowLine


async def test_moves_wait_for_a_node_that_can_mark_them_as_played_offline(link, open_page, elsewhere):
    sent = []

    def second_node_is_older(socket):
        server, commands = socket.connect_to_server(), []
        sent.append(commands)

        def forward(text):
            commands.append(json.loads(text)["type"])
            server.send(text)

        socket.on_message(forward)
        if len(sent) == 2:
            server.on_message(lambda text: socket.send(text.replace('"offline":false,', "")))

    player = await open_page("solo?deal=1", socket=second_node_is_older)
    await elsewhere.join(await player.room_link(), "spectator")
    await cut(link, player)
    await player.type("Space")
    link.restore()
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 1)
    assert "join" in sent[1]
    assert ["draw" in commands for commands in sent] == [False, False, True]


async def test_moves_on_their_way_are_sent_again_when_the_store_steps_back(open_page, elsewhere):
    sockets, line = [], SlowLine()

    def hold_the_first(socket):
        sockets.append(socket)
        line.connect(socket) if len(sockets) == 1 else socket.connect_to_server()

    player = await open_page("solo?deal=1", socket=hold_the_first)
    dealt = await elsewhere.join(await player.room_link(), "spectator")
    await player.piles()
    line.hold()
    await player.type("Space Space")
    sockets[0].send(dealt.model_copy(update={"id": None, "seat": 0}).model_dump_json(by_alias=True))
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 2)
    assert await player.piles() == OfflineRoom().play("draw draw").seen.piles


async def test_an_error_that_is_not_about_the_room_costs_no_game(link, open_page, elsewhere):
    errors = [{"type": "error", "code": "bad_message", "message": "Too late.", "key": "refusal-hello-late"}]

    def fail_once(socket):
        if errors:
            socket.on_message(lambda _: socket.send(json.dumps(errors.pop())))
        else:
            socket.connect_to_server()

    player = await open_page("solo?deal=1", socket=fail_once)
    await player.reaches("playing")
    await player.type("Space")
    await elsewhere.join(await player.room_link(), "spectator")
    await elsewhere.until(lambda: elsewhere.snapshot.moves == 1)
    assert errors == []


async def test_the_player_is_told_of_moves_in_a_room_that_has_gone(link, open_page, serve):
    player = await open_page("solo?deal=1")
    await cut(link, player)
    await player.type("Space")
    await sees_waiting(player, True)
    link.restore((await serve()).port)
    await expect(player.page.locator(".notice.floating")).to_contain_text("did not take your last moves in deal #1.")
    assert await player.page.evaluate(SAVED_GAMES) == 0


async def test_moves_do_not_count_for_a_browser_that_has_become_another_player(link, open_page, connect, node):
    player, other = await open_page("solo?deal=1"), await connect(node, name="Grace")
    await cut(link, player)
    await player.type("Space")
    await player.page.evaluate("token => localStorage['solitaire.token'] = token", other.welcome.token)
    link.restore()
    await player.sees("Deal #1 was begun as another player")
    assert (await other.join(await player.room_link(), "spectator")).moves == 0
