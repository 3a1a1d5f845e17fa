"""What only a table for several has: foundations in fixed places, a tablet's layout, and the shift."""

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE, start_race
from tests.browser.board.test_layout import look, width
from tests.browser.scripted_sockets import OfflineServer, SlowLine
from tests.support.positions import race

SIDE = {"t0": "?? 9S", "stock": "9C"}

READ_PLACES = """piles => piles
    .map(pile => [pile.getBoundingClientRect(), pile.ariaLabel])
    .sort(([a], [b]) => a.y - b.y || a.x - b.x)
    .map(([, label]) => label)"""


async def places(visitor):
    """What a screen reader says of each foundation, in the order in which they are seen."""
    return await visitor.page.locator(".foundation").evaluate_all(READ_PLACES)


@pytest.mark.parametrize(("seats", "seat"), [(2, 1), (3, None), (4, 0)])
async def test_each_suit_has_its_places_whatever_came_first(serve, visit, seats, seat):
    table = race(SIDE | {"f0": "AD1", "f1": "AS1 2S0"}, *[SIDE] * (seats - 1))
    visitor = await OfflineServer(table, seat).open(serve, visit)
    suits = ["spades", "hearts", "clubs", "diamonds"]
    expected = {f"{suit} foundation {deck + 1}": "empty" for suit in suits for deck in range(seats)}
    expected |= {"spades foundation 2": "2 of spades", "diamonds foundation 2": "ace of diamonds"}
    for screen in [(1366, 768), (390, 844), (820, 1180), (1180, 820)]:
        await look(visitor, screen)
        assert await places(visitor) == [f"{place}: {top}" for place, top in expected.items()], screen
    assert await visitor.shown() == table.seen.piles


@pytest.mark.animated
async def test_an_ace_stays_where_it_landed_when_it_is_confirmed_on_another_pile_and_after_a_reload(serve, visit):
    ada, grace = await start_race(visit, await serve(), deal=16)  # The ace of hearts is dealt face up.
    line = SlowLine()
    await ada.page.route_web_socket("**/ws", line.connect)
    await ada.page.reload()
    await ada.reaches("playing")
    await ada.piles()
    line.hold()
    await ada.click("AH")
    await expect(ada.cards_in("f0")).to_have_attribute("data-card", "AH0")
    landed = (await look(ada, (1366, 768)))["piles"]["f0"]
    await grace.click("AH")
    await expect(ada.cards_in("f1")).to_have_attribute("data-card", "AH0")
    assert (await look(ada, (1366, 768)))["piles"]["f1"] == landed
    line.release()
    assert await ada.piles() == await grace.piles()
    await ada.page.reload()
    await expect(ada.cards_in("f1")).to_have_attribute("data-card", "AH0")
    assert (await look(ada, (1366, 768)))["piles"]["f1"] == landed


async def test_an_ace_is_shown_its_one_place_and_a_card_lands_on_the_pile_that_it_is_dropped_on(serve, visit):
    own = SIDE | {"t1": "AC", "t2": "2H", "f0": "AH1", "f1": "AH0"}
    player = await OfflineServer(race(own, SIDE)).open(serve, visit, device=PHONE)
    await player.hold("AC", over="f0")
    await expect(player.page.locator(".foundation.target")).to_have_accessible_name("clubs foundation 1: empty")
    await player.page.mouse.up()
    await player.swipe("2H", "f1")
    piles = await player.piles()
    assert (piles["f1"], piles["f2"]) == (["AH0", "2H0"], ["AC0"])


async def test_the_arrows_follow_the_places_and_a_rivals_ace_does_not_move_the_cursor(serve, visit):
    server = OfflineServer(race(SIDE, SIDE | {"t1": "AD"}))
    player = await server.open(serve, visit)
    cursor = player.page.locator(".cursor")
    await player.type("w ArrowRight")
    await expect(cursor).to_have_accessible_name("spades foundation 1: empty")
    server.rival_plays("AD>f")
    await expect(player.cards_in("f0")).to_have_count(1)
    await player.type("ArrowDown")
    await expect(cursor).to_have_accessible_name("hearts foundation 1: empty")


@pytest.mark.parametrize(("seats", "upright", "on_its_side"), [(2, 104, 102), (3, 104, 94), (4, 95, 88)])
async def test_a_tablet_has_large_cards(serve, visit, seats, upright, on_its_side):
    player = await OfflineServer(race(*[SIDE] * seats)).open(serve, visit)
    for screen, least in [((820, 1180), upright), ((1180, 820), on_its_side)]:
        assert width((await look(player, screen))["piles"]["0.t0"]) >= least, screen


@pytest.mark.animated
async def test_a_shift_is_not_told_as_the_move_of_whoever_set_it_off(serve, visit):
    side = {"t0": "?? 9S", "stock": "AH 5C 6C 7C 8C", "waste": "JD QD"}
    server = OfflineServer(race(side, side, draw=3, shift=True).play("stuck", 1))
    player = await server.open(serve, visit)
    await player.page.get_by_role("button", name="stuck").click()
    log = player.page.get_by_role("log")
    await expect(log).to_contain_text("Shift 1 of 3")
    await expect(log.locator("p")).to_have_count(1)
    piles = await player.piles()
    assert (piles, piles["0.waste"], len(piles["1.stock"])) == (server.table.seen.piles, [], 7)
    await player.click("stock")
    assert await player.piles() == server.table.seen.piles
