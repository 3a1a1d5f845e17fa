"""Solo in a browser. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

import asyncio
from functools import partial

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from harness.winning_lines import SHORTEST
from tests.support.clock import ManualClock


async def start_solo(serve, visit, query="deal=1", **options):
    player = await visit(f"{(await serve()).url}solo?{query}", **options)
    await player.reaches("playing")
    return player


@pytest.mark.animated
async def test_a_solo_deal_is_won_with_the_mouse(serve, visit):
    player = await start_solo(serve, visit, f"deal={SHORTEST['deal']}&draw={SHORTEST['draw']}")
    await player.play(SHORTEST["moves"])
    await expect(player.result).to_contain_text("You win!")
    piles = await player.piles()
    assert [len(piles[f"f{index}"]) for index in range(4)] == [13] * 4


@pytest.mark.animated
async def test_a_tap_sends_a_card_to_its_place_and_undo_and_redo_retrace_it(serve, visit):
    player = await start_solo(serve, visit, device=PHONE)
    dealt = await player.piles()
    await player.tap("4C")
    moved = await player.piles()
    assert moved["0.t0"] == ["5H0", "4C0"]
    await player.press("Undo")
    assert await player.piles() == dealt
    await player.press("Redo")
    assert await player.piles() == moved


@pytest.mark.animated
async def test_a_refused_card_goes_back_with_the_reason(serve, visit):
    player = await start_solo(serve, visit)
    before = await player.piles()
    await player.drag("5H", "f0")
    await expect(player.toast).to_contain_text("5 of hearts")
    assert await player.piles() == before


async def test_a_move_shows_before_its_answer_and_is_sent_again_after_a_dropped_connection(serve, visit, connect):
    node = await serve()
    player, watcher = await visit(f"{node.url}solo?deal=1"), await connect(node)
    await player.room_link()
    lost = asyncio.get_running_loop().create_future()

    def lose_the_first_move(socket):
        server = socket.connect_to_server()
        if not lost.done():
            socket.on_message(lambda text: lost.set_result(socket) if '"move"' in text else server.send(text))

    await player.page.route_web_socket("**/ws", lose_the_first_move)
    await player.page.reload()
    await player.reaches("playing")
    await player.drag("4C", "t0")
    await expect(player.cards_in("0.t0")).to_have_count(2)
    await expect(player.cards_in("0.t6")).to_have_attribute("data-card", "6H0")

    await (await lost).close()
    await watcher.join(await player.room_link(), "spectator")
    await watcher.until(lambda: watcher.snapshot.moves == 1)
    assert await player.piles() == watcher.snapshot.piles
    assert not watcher.snapshot.offline


async def test_a_new_deal_asks_first_once_a_move_has_been_made(serve, visit):
    player = await start_solo(serve, visit)
    first_room = await player.room_link()
    await player.click("stock")
    await player.piles()
    await player.press("New deal")
    await player.press("Give up")
    await player.reaches_room_after(first_room)
    assert (await player.piles())["0.waste"] == []


async def test_back_does_not_lead_through_the_deals_that_were_passed_over(serve, visit):
    player = await visit((await serve()).url)
    await player.press("Play solo")
    await player.reaches("playing")
    first_room = player.page.url
    await player.press("New deal")
    await player.reaches_room_after(first_room)
    await player.page.go_back()
    await expect(player.button("Play solo")).to_be_visible()


async def test_a_deal_number_out_of_range_is_explained(serve, visit):
    player = await visit((await serve()).url + "solo?deal=0")
    await player.sees("A deal is a number from 1 to 4,294,967,295.")


async def test_keys_undo_redo_and_ask_before_a_restart_deals_the_same_cards(serve, visit):
    player = await start_solo(serve, visit)
    dealt, first_room = await player.piles(), player.page.url
    await player.type("Space")
    drawn = await player.piles()
    for key, expected in [("u", dealt), ("r", drawn), ("z", dealt)]:
        await player.type(key)
        assert await player.piles() == expected
    await player.type("n")
    await player.press("Keep playing")
    await player.press("Restart")
    await player.press("Start again")
    await player.reaches_room_after(first_room)
    assert await player.piles() == dealt


async def test_options_are_remembered_unless_a_link_says_otherwise(serve, visit):
    node = await serve()
    player = await visit(node.url)
    await player.page.get_by_label("Draw").select_option("3")
    await player.press("Solo options")
    await player.page.get_by_role("radio", name="Vegas").check()
    for query, draw in [("", 3), ("?draw=1", 1)]:
        await player.page.goto(f"{node.url}solo{query}")
        await expect(player.page.locator(".scoreboard")).to_contain_text(f"-52Vegas0Moves0:00Draw {draw}")


async def test_a_shared_deal_has_the_same_cards_and_rules(serve, visit):
    player = await start_solo(serve, visit, "deal=%2320,260,726&draw=3&scoring=vegas")
    await player.press("Share deal #20260726")
    friend = await visit(await player.page.get_by_label("Link to this deal").input_value())
    assert await friend.piles() == await player.piles()
    await expect(friend.page.locator(".scoreboard")).to_contain_text("-52Vegas0Moves0:00Draw 3")


async def test_an_unfinished_game_waits_until_it_is_given_up_for_a_new_deal(serve, visit):
    player = await start_solo(serve, visit)
    await player.click("stock")
    left = await player.piles()
    await player.page.get_by_role("link", name="Home").click()
    await player.page.get_by_role("link", name="Continue your game").click()
    assert await player.piles() == left

    await player.page.go_back()
    await player.press("Play solo")
    await player.press("Give up")
    await player.reaches("playing")
    await player.page.get_by_role("link", name="Home").click()
    await player.page.get_by_role("link", name="Statistics").click()
    await expect(player.page.locator(".figures")).to_contain_text("Played1Won0")


async def test_a_timed_score_falls_between_moves(serve, visit):
    clock, query = ManualClock(), f"deal={SHORTEST['deal']}&draw={SHORTEST['draw']}&timed=yes"
    player = await start_solo(partial(serve, clock), visit, query)
    await player.page.clock.set_fixed_time(clock.now() / 1000)
    await player.play(SHORTEST["moves"][:12])
    await player.piles()
    score = player.page.locator(".score")
    before = int(await score.inner_text())
    clock.advance(10)
    await player.page.clock.set_fixed_time(clock.now() / 1000)
    await expect(score).to_have_text(str(before - 2))


async def test_a_tip_is_shown_once(serve, visit):
    player = await start_solo(serve, visit)
    await player.sees("Tap a card to send it")
    await player.page.reload()
    await player.sees("Out of moves?")
