"""Tables whose seats are named: Nerts, and Klondike for three or four."""

import itertools

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_protocol.commands import Goal
from tests.browser.board.test_layout import LONGEST, SCREENS, WORST, apart, look, width, within
from tests.browser.scripted_sockets import OfflineServer
from tests.browser.site.test_every_screen import audit
from tests.support.positions import NERTS_SIDE, nerts, race, up_to

WORST_NERTS = NERTS_SIDE | {"t0": LONGEST.replace("?? ", ""), "reserve": "?? ?? 9D", "t3": "5C", "waste": "JD QC TD"}
PHONES = [(360, 640), (390, 844), (640, 360), (844, 390)]

READ_IN_ORDER = """all => all
    .map(each => [each.getBoundingClientRect(), each.querySelector(".name").textContent])
    .sort(([a], [b]) => a.y - b.y || a.x - b.x)
    .map(([, name]) => name)"""

# It is on the table for only a moment.
KEEP_CALL = """() => {
    window.call = new Promise(resolve => new MutationObserver(() => {
        const call = document.querySelector(".going-out");
        if (call) resolve(call.textContent);
    }).observe(document.querySelector(".board"), {childList: true}));
}"""

READ_BOXES = "all => all.map(each => each.getBoundingClientRect()).map(b => [b.left, b.top, b.right, b.bottom])"


@pytest.mark.parametrize(("seats", "seat"), [(2, 0), (5, 0), (6, 0), (6, None)])
async def test_the_worst_table_of_nerts_fits_every_screen_with_cards_that_a_finger_can_hit(serve, visit, seats, seat):
    player = await OfflineServer(nerts(*[WORST_NERTS] * seats, match=Goal(points=100)), seat).open(serve, visit)
    for screen in {*SCREENS, *PHONES}:
        seen = await look(player, screen)
        piles, labels = seen["piles"], await player.page.locator(".seat-label").evaluate_all(READ_BOXES)
        assert not seen["scrolls"], screen
        assert all(within(box, seen["board"]) for box in [*piles.values(), *labels]), screen
        assert [(a, b) for a, b in itertools.combinations(piles, 2) if not apart(piles[a], piles[b])] == [], screen
        assert seen["covered"] == [], screen
        assert len(labels) == seats - (seat is not None)
        if seat is not None:
            assert all(apart(label, piles[pile]) for label in labels for pile in piles if pile[0] in "0f"), screen
            assert width(piles["0.t0"]) >= 42, screen
            assert width(piles[f"f{4 * seats - 1}"]) >= 36, screen


@pytest.mark.parametrize(
    "table",
    [lambda: race(*[WORST] * 3), lambda: race(*[WORST] * 4), lambda: nerts(*[NERTS_SIDE] * 6)],
    ids=["three", "four", "nerts"],
)
async def test_rivals_are_named_in_the_order_of_the_plates_and_fold_on_a_phone(serve, visit, table):
    player = await OfflineServer(table(), seat=1).open(serve, visit)
    for hand, screen in itertools.product(["right", "left"], [*PHONES, (1366, 768)]):
        await player.prefer("hand", hand)
        piles = (await look(player, screen))["piles"]
        own, *rivals = await player.page.locator(".name-plate").evaluate_all(READ_IN_ORDER)
        assert (own, await player.page.locator(".seat-label").evaluate_all(READ_IN_ORDER)) == ("Bo", rivals), screen
        assert ("0.t0" in piles) == (screen not in PHONES)


@pytest.mark.animated
async def test_a_rivals_reserve_is_counted_down_and_going_out_is_shown_and_told(serve, visit):
    own = NERTS_SIDE | {"f0": up_to("KD")}
    server = OfflineServer(nerts(own, NERTS_SIDE | {"reserve": "4h 3h 2h AH"}, NERTS_SIDE))
    player = await server.open(serve, visit, device=PHONE)
    label, log = player.page.locator(".seat-label.seat-1"), player.page.get_by_role("log")
    meter = player.page.get_by_role("meter", name="Reserve of Bo")
    await expect(label).to_have_text("Bo4 left")
    await audit(player)
    server.rival_plays("AH>f")
    await expect(label).to_have_text("Bo3 left")
    await expect(meter).to_have_attribute("aria-valuenow", "3")
    await expect(log).to_contain_text("Bo\u2019s reserve: 3 cards.")
    await player.page.evaluate(KEEP_CALL)
    server.rival_plays("2H>f 3H>f 4H>f")
    assert (await player.page.evaluate("window.call")).startswith("Nerts!")
    why = "Nerts! Bo emptied the reserve. The highest score wins, whoever went out."
    await expect(player.result).to_contain_text(f"You win!{why}")
    await expect(log).to_contain_text(why)
    await expect(player.result.locator("tbody td")).to_have_text(["13", "4", "0", "-4", "0", "-4"])


async def test_a_tap_or_one_key_sends_a_card_up_and_a_space_stays_open(serve, visit):
    own = NERTS_SIDE | {"reserve": "?? 8d 2C", "t1": "4C 3D", "t2": "3C", "f0": "AC1", "f1": "AD1 2D1"}
    player = await OfflineServer(nerts(own, NERTS_SIDE)).open(serve, visit, device=PHONE)
    await player.tap("2C")
    await expect(player.page.get_by_role("log")).to_contain_text("reserve: 2 cards.")
    await player.type("2 3")
    piles = await player.piles()
    assert (piles["f0"][-1], piles["f1"][-1], piles["0.t1"], piles["0.t2"]) == ("3C0", "3D0", ["4C0"], [])
    await player.type("q")
    assert await player.marked("held") == ["8D0"]
    await player.type("3")
    assert (await player.piles())["0.t2"] == ["8D0"]


async def test_a_resigner_with_the_highest_score_is_counted_out_in_words(serve, visit):
    sides = NERTS_SIDE | {"reserve": "AC", "f0": up_to("8H1"), "f1": up_to("KS2")}, NERTS_SIDE, NERTS_SIDE
    player = await OfflineServer(nerts(*sides).play("resign", 2)).open(serve, visit)
    await player.type("q")
    await expect(player.result).to_contain_text("You emptied the reserve. Cy resigned. Of the rest, the highest score")


@pytest.mark.parametrize("seats", [2, 6])
async def test_a_tip_leaves_the_waste_in_sight(serve, visit, seats):
    player = await OfflineServer(nerts(*[NERTS_SIDE | {"waste": "JD QC TD"}] * seats)).open(serve, visit)
    for hand, screen in itertools.product(["right", "left"], [*PHONES, (1366, 768)]):
        await player.prefer("hand", hand)
        waste = (await look(player, screen))["piles"]["0.waste"]
        [tip] = await player.page.locator(".tip:visible").evaluate_all(READ_BOXES)
        assert apart(tip, waste), (hand, screen)
