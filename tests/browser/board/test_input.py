"""Mouse and touch."""

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.visitor import PHONE, start_race
from harness.winning_lines import SHORTEST
from tests.browser.scripted_sockets import LongLine, OfflineServer, SlowLine
from tests.support.positions import position, position_in, race, up_to

pytestmark = pytest.mark.animated  # Input must not wait for a card in flight, or be misled by one.


async def test_targets_light_up_and_a_near_miss_lands_on_one(serve, visit):
    player = await OfflineServer(position(t0="?? 8H 7S", t2="9S", t4="9C", t5="9H")).open(serve, visit)
    await player.hold("8H", over="t2")
    assert await player.marked("target") == ["0.t2", "0.t4"]
    (x, y), (next_x, _) = await player.aim("t2"), await player.aim("t3")
    await player.page.mouse.move(x + 0.7 * (next_x - x), y + 200)
    await player.page.mouse.up()
    assert (await player.piles())["0.t2"] == ["9S0", "8H0", "7S0"]
    assert await player.marked("target") == []


async def test_a_finger_drops_a_card_anywhere_on_the_foundations(serve, visit):
    player = await OfflineServer(position(t0="?? 3H", f0=up_to("2H"))).open(serve, visit, device=PHONE)
    await player.swipe("3H", "f3")
    assert (await player.piles())["f0"][-1] == "3H0"


async def test_a_double_click_or_double_tap_plays_one_card(serve, visit):
    table = position(waste="AC AD AH AS")
    player = await OfflineServer(table).open(serve, visit, device=PHONE)
    spot = await player.aim("waste")
    await player.double_press(spot, "mouse", at=0)
    assert (await player.piles())["0.waste"] == ["AC0", "AD0", "AH0"]
    await player.double_press(spot, "touch", at=5)
    assert (await player.piles())["0.waste"] == ["AC0", "AD0"]


async def test_a_play_that_cannot_be_made_says_why(serve, visit):
    player = await OfflineServer(position(t0="?? 5H", t1="9S")).open(serve, visit)
    before = await player.piles()
    await player.click("5H")
    await expect(player.toast).to_contain_text("The 5 of hearts has nowhere to go.")
    for pile, why in [("t1", "needs a black 6"), ("t3", "Only a king"), ("f2", "needs the 4 of hearts")]:
        await player.drag("5H", pile)
        await expect(player.toast).to_contain_text(why)
    assert await player.piles() == before


async def test_the_stock_counts_down_its_passes_and_shows_when_none_is_left(serve, visit):
    player = await OfflineServer(position({"passes": 3}, stock="2C")).open(serve, visit)
    stock = player.page.locator('[data-pile="0.stock"]')
    for clicks, badge in [(0, "2 passes left"), (2, "1 pass left"), (2, "last pass"), (1, "no passes left")]:
        await player.play(["draw"] * clicks)
        await expect(stock).to_have_attribute("data-passes", badge)
    assert "no passes left" in await stock.evaluate("stock => getComputedStyle(stock, '::after').content")
    await player.click("stock")
    await expect(player.toast).to_contain_text("That was the last pass through the stock.")


async def test_on_a_slow_line_moves_and_draws_show_before_any_answer(serve, visit):
    line = SlowLine()
    player = await visit(f"{(await serve()).url}solo?deal=1", socket=line.connect)
    await player.reaches("playing")
    four, stock = await player.aim("4C"), await player.aim("stock")
    line.hold()
    for spot in (four, stock, stock, stock):
        await player.page.mouse.click(*spot)
    shown = await player.shown()
    assert shown == OfflineRoom().play("4C>t0 draw draw draw").seen.piles
    line.release()
    assert await player.piles() == shown


async def test_a_later_pass_is_drawn_face_up_before_any_answer(serve, visit):
    line = SlowLine()
    player = await visit(f"{(await serve()).url}solo?deal=1&draw=3", socket=line.connect)
    await player.reaches("playing")
    await player.type("Space " * 8)
    first_pass = (await player.piles())["0.waste"]
    await player.type("Space Space Space")
    await player.piles()
    await player.type("u")
    await player.piles()
    line.hold()
    await player.type("Space")
    assert (await player.shown())["0.waste"] == first_pass[:6]
    await player.type("Space " * 8)  # to the end, over, and one more
    assert (await player.shown())["0.waste"] == first_pass[:3]
    line.release()
    assert (await player.piles())["0.waste"] == first_pass[:3]


async def test_play_at_150_ms_of_latency_arrives_whole_and_in_order(serve, visit):
    deal, draw, steps = SHORTEST["deal"], SHORTEST["draw"], SHORTEST["moves"][:24]
    player = await visit(f"{(await serve()).url}solo?deal={deal}&draw={draw}", socket=LongLine().connect)
    await player.reaches("playing")
    await player.play(steps)
    assert await player.piles() == OfflineRoom(deal=deal, draw=draw).play(steps).seen.piles
    await expect(player.page.locator(".moves")).to_have_text(str(len(steps)))


async def test_a_stock_offers_to_turn_over_only_while_there_is_a_waste(serve, visit):
    player = await OfflineServer(position(waste="AC", t0="?? 5H")).open(serve, visit)
    spent = player.page.locator(".stock.spent")
    await expect(spent).to_have_count(0)
    await player.click("AC")
    await expect(spent).to_have_count(1)


async def test_a_card_that_loses_a_contest_comes_back_with_the_reason(serve, visit):
    ada, grace = await start_race(visit, await serve(), deal=16)  # The ace and 2 of hearts are dealt face up.
    line = SlowLine()
    await ada.page.route_web_socket("**/ws", line.connect)
    await ada.page.reload()
    await grace.click("AH")
    await expect(ada.cards_in("f0")).to_have_count(1)
    line.hold()
    await ada.click("2H")
    assert (await ada.shown())["f0"] == ["AH1", "2H0"]
    await grace.click("2H")
    await grace.piles()
    line.release()
    await expect(ada.toast).to_contain_text("2 of hearts")
    piles = await ada.piles()
    assert piles["f0"] == ["AH1", "2H1"]
    assert piles == await grace.piles()


async def test_a_held_card_stays_in_hand_and_sees_the_target_that_a_rival_opens(serve, visit):
    offline_server = OfflineServer(race({"t0": "?? 2H", "stock": "9C"}, {"t0": "?? AH", "stock": "2C 3C 4C 5C 6C"}))
    player = await offline_server.open(serve, visit)
    await player.hold("2H", over="f5")
    offline_server.rival_plays("draw draw draw draw AH>f")
    await expect(player.cards_in("f0")).to_have_count(1)
    assert (await player.marked("lifted"), await player.marked("target")) == (["2H0"], ["f0"])
    await player.page.mouse.up()
    assert (await player.piles())["f0"] == ["AH1", "2H0"]


async def test_a_move_is_animated_unless_less_motion_is_asked_for(serve, visit):
    player = await OfflineServer(position(t0="?? AH", t1="?? AS")).open(serve, visit)
    await player.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.animated = 0;
        Element.prototype.animate = function (...all) { window.animated++; return animate.apply(this, all); };
    }""")
    for motion, card, moves in [("reduce", "AH", False), ("no-preference", "AS", True)]:
        await player.page.emulate_media(reduced_motion=motion)
        await player.click(card)
        await player.piles()
        assert await player.page.evaluate("animated > 0") == moves


async def test_a_double_press_on_the_stock_deals_one_row_in_spider_and_draws_twice_in_klondike(serve, visit):
    node = await serve()
    player = await visit(f"{node.url}solo?game=spider&deal=1", device=PHONE)
    await player.reaches("playing")
    for at, by, left in [(0, "mouse", 40), (5, "touch", 30)]:
        await player.double_press(await player.aim("stock"), by, at=at)
        assert len((await player.piles())["0.stock"]) == left
    await player.page.goto(f"{node.url}solo?deal=1")
    await player.reaches("playing")
    await player.double_press(await player.aim("stock"), "mouse", at=0)
    assert len((await player.piles())["0.waste"]) == 2


async def test_a_double_press_on_the_second_of_a_pair_leaves_the_card_under_it(serve, visit):
    table = position_in("pyramid", waste="KS 5H", p21="8C", p22="2C", stock="3C")
    player = await OfflineServer(table).open(serve, visit)
    await player.click("8C")
    await player.double_press(await player.aim("5H"), "mouse", at=0)
    assert (await player.piles())["0.waste"] == ["KS0"]


async def test_a_double_click_on_a_button_presses_nothing_that_takes_its_place(serve, visit):
    player = await OfflineServer(position(t0="?? AH", stock="2C")).open(serve, visit)
    dialog = player.page.get_by_role("dialog")
    await player.button("Settings").dblclick()
    await expect(dialog).to_be_visible()
    await player.double_press(await player.aim("AH"), "mouse", at=0)  # on the dialog's backdrop
    await expect(dialog).to_have_count(0)
    assert (await player.piles())["0.t0"] == [None, "AH0"]
