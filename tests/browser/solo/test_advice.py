"""Hints, the solver and the review, as a solo player meets them."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.advice.test_dead_ends import ONLY_A_SLIDE_IS_LEFT
from tests.browser.scripted_sockets import OfflineServer, unavailable_once
from tests.browser.site.test_every_screen import audit, audit_dialogs
from tests.browser.solo.test_solo import start_solo
from tests.support.positions import position

# With one pass, cards that are drawn past never come back.
ONE_PASS = "deal=1&passes=1"

# Takes the pauses out of Show me, and leaves the longer timers of the connection alone.
HURRY = "() => { const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms < 1000 ? 0 : ms) }"


async def ask_solver(player):
    await player.press("Can I win?")
    await player.sees("marks this game as assisted")
    await player.press("Ask the solver")


async def throw_the_game(serve, visit):
    player = await start_solo(serve, visit, ONE_PASS)
    await player.play(["draw"] * 12)
    await player.piles()
    return player


async def test_a_hint_warns_once_then_points_at_a_move_until_the_player_moves(serve, visit):
    player = await start_solo(serve, visit)
    await player.type("h")
    await player.sees("marks this game as assisted")
    await player.press("Show the hint")
    await expect(player.page.get_by_role("log")).to_contain_text("Move the 4 of clubs from column 7 to column 1.")
    assert await player.marked("suggested") == ["0.t0", "4C0"]
    await audit(player)
    await player.click("4C")
    await expect(player.page.locator(".hint")).to_be_hidden()
    assert await player.marked("suggested") == []
    await player.type("h")
    await expect(player.page.locator(".hint")).to_be_visible()
    watcher = await visit(player.page.url)
    await watcher.reaches("playing")
    for label in ("Hint", "Can I win?"):
        await expect(watcher.button(label)).to_be_hidden()


async def test_a_hint_that_costs_nothing_leaves_the_warning_for_the_first_that_does(serve, visit):
    node = await serve()
    player = await visit(f"{node.url}solo?deal=1")
    await player.reaches("playing")
    await player.click("stock")
    await player.press("Undo")
    await expect(player.button("Redo")).to_be_enabled()
    await player.press("Hint")
    await expect(player.page.locator(".hint")).to_be_visible()
    await player.press("New deal")
    await player.press("Give up")
    await expect(player.button("Redo")).to_be_disabled()
    await player.press("Hint")
    await player.sees("marks this game as assisted")


async def test_a_dead_position_offers_ways_out_until_it_is_undone(serve, visit):
    player = await OfflineServer(position(t0="?? 5D", stock="5C")).open(serve, visit)
    await player.click("stock")
    notice = player.page.locator(".hint")
    await expect(notice).to_contain_text("no useful moves")
    await expect(notice.locator(".row button")).to_have_text(["Undo", "Restart", "New deal"])
    await notice.get_by_role("button", name="Undo").click()
    await expect(notice).to_be_hidden()


async def test_a_lost_game_goes_back_to_where_it_could_be_won(serve, visit):
    player = await throw_the_game(serve, visit)
    await audit_dialogs(player, "Can I win?")
    await ask_solver(player)
    verdict = player.page.locator(".verdict")
    await expect(verdict).to_contain_text("No, you cannot win from here.")
    await audit(player)
    await player.press("Go back there")
    await expect(verdict).to_contain_text("Yes, you can still win.")
    # It went no further than it had to.
    await player.press("Redo")
    await player.press("Can I win?")
    await expect(verdict).to_contain_text("You could win 1 move ago.")


async def test_a_review_names_the_move_that_lost_the_game(serve, visit):
    player = await throw_the_game(serve, visit)
    await player.press("New deal")
    await player.press("Give up and see the review")
    await expect(player.result).to_contain_text("This deal could be won. It was lost at move")
    await expect(player.result).to_contain_text("by drawing from the stock.")
    await audit(player)


@pytest.mark.animated
async def test_show_me_stops_at_a_touch_and_otherwise_wins(serve, visit):
    player = await start_solo(serve, visit)
    await ask_solver(player)
    await player.press("Show me")
    await expect(player.button("Undo")).to_be_enabled()
    await player.click("f3")
    await expect(player.button("Stop")).to_be_hidden()
    await player.page.evaluate(HURRY)
    await player.press("Can I win?")
    await player.press("Show me")
    await expect(player.result).to_contain_text("You win!", timeout=60_000)
    await expect(player.result).to_contain_text("assisted")


async def test_freecell_is_shown_a_way_to_win_and_its_loss_is_reviewed(serve, visit):
    player = await start_solo(serve, visit, "game=freecell&deal=9")
    await ask_solver(player)
    await player.press("Show me")
    await expect(player.button("Undo")).to_be_enabled()
    await player.press("Stop")
    shown_in = await player.room_link()
    await player.press("Restart")
    await player.press("Start again")
    await player.reaches_room_after(shown_in)
    await expect(player.button("Undo")).to_be_disabled()
    for step in ONLY_A_SLIDE_IS_LEFT.split():
        await player.drag(*step.split(">"))
    await player.page.locator(".hint").get_by_role("button", name="New deal").click()
    await player.press("Give up and see the review")
    await expect(player.result).to_contain_text("at move 3, by moving the king of clubs from a column to a cell.")


async def test_all_of_freecells_commands_fit_on_the_screen(serve, visit):
    player = await start_solo(serve, visit, "game=freecell&deal=1")
    for width, height in [(320, 568), (375, 667), (390, 844), (432, 900), (667, 375), (1024, 768), (1280, 720)]:
        await player.page.set_viewport_size({"width": width, "height": height})
        for label in ("Can I win?", "Settings"):
            await expect(player.button(label)).to_be_in_viewport(ratio=0.99)


async def test_a_question_outlives_a_dropped_connection_and_a_late_answer_says_so(serve, visit):
    sockets = []

    def lose_a_question_then_keep_an_answer(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            socket.on_message(lambda text: socket.close() if '"assess"' in text else server.send(text))
        server.on_message(lambda text: answer.set_result(text) if '"assessed"' in text else socket.send(text))

    answer = asyncio.get_running_loop().create_future()
    player = await start_solo(serve, visit, ONE_PASS, socket=lose_a_question_then_keep_an_answer)
    await ask_solver(player)
    await asyncio.wait_for(answer, 15)
    await player.click("stock")
    await player.piles()
    sockets[-1].send(answer.result())
    await expect(player.page.locator(".verdict")).to_contain_text("When you asked, you could still win.")


async def test_a_refused_question_says_why_and_can_be_asked_again(serve, visit):
    player = await start_solo(serve, visit, socket=unavailable_once("assess", "The solver is busy."))
    await ask_solver(player)
    await expect(player.page.locator(".verdict")).to_contain_text("The solver is busy.")
    await player.press("Ask again")
    await expect(player.button("Show me")).to_be_visible()


async def test_winnable_only_is_remembered_and_gives_way_to_a_deal_number_or_another_game(serve, visit, connect):
    node = await serve()
    player, watcher = await visit(node.url), await connect(node)
    await player.press("Solo options")
    await player.page.get_by_role("radio", name="Winnable only").check()
    for query, winnable in [("", True), ("?deal=1", False), ("?game=freecell", False)]:
        await player.page.goto(f"{node.url}solo{query}")
        await player.reaches("playing")
        assert (await watcher.join(await player.room_link(), "spectator")).winnable == winnable
