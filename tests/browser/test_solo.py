"""Solo in a browser. Deal 1 shows 5H TH 5S 7C 8D 8S 4C."""

import asyncio

from playwright.async_api import expect

from tests.browser.visitor import PHONE
from tests.lines import SHORTEST


async def start_solo(serve, visit, query="deal=1", **options):
    player = await visit(f"{(await serve()).url}solo?{query}", **options)
    await player.reaches("playing")
    return player


async def test_a_solo_deal_is_won_with_the_mouse(serve, visit):
    player = await start_solo(serve, visit, f"deal={SHORTEST['deal']}&draw={SHORTEST['draw']}")
    await player.play(SHORTEST["moves"])
    await expect(player.result).to_contain_text("You win!")
    piles = await player.piles()
    assert [len(piles[f"f{index}"]) for index in range(4)] == [13] * 4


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


async def test_a_refused_card_goes_back_with_the_reason(serve, visit):
    player = await start_solo(serve, visit)
    before = await player.piles()
    await player.drag("5H", "f0")
    await expect(player.toast).to_contain_text("5 of hearts")
    assert await player.piles() == before


async def test_a_move_shows_before_its_answer_and_is_sent_again_after_a_dropped_connection(serve, visit):
    player = await start_solo(serve, visit)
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
    await expect(player.cards_in("0.t6")).to_have_count(0)

    await (await lost).close()
    await expect(player.cards_in("0.t6")).to_have_attribute("data-card", "6H0")
    assert (await player.piles())["0.t0"] == ["5H0", "4C0"]


async def test_a_new_deal_asks_first_once_a_move_has_been_made(serve, visit):
    player = await start_solo(serve, visit)
    first_room = player.page.url
    await player.click("stock")
    await player.piles()
    await player.press("New deal")
    await player.press("Give up")
    await player.page.wait_for_url(lambda url: "/r/" in url and url != first_room)
    assert (await player.piles())["0.waste"] == []


async def test_a_deal_number_out_of_range_is_explained(serve, visit):
    player = await visit((await serve()).url + "solo?deal=0")
    await player.sees("A deal is a number from 1 to 4,294,967,295.")
