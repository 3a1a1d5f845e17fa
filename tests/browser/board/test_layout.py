"""The worst tables, on screens from a small phone to a large monitor."""

import itertools

import pytest
from playwright.async_api import expect

from harness.offline_room import OfflineRoom
from harness.visitor import PHONE
from tests.browser.scripted_sockets import OfflineServer
from tests.support.positions import position, position_in, race
from tests.support.waiting import eventually

SCREENS = [(360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1366, 768), (2560, 1440)]
LONGEST = "?? ?? ?? ?? ?? ?? KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
WORST = {"t0": LONGEST, "t1": "?? 5D", "t3": "?? ?? 9C 8D", "t6": "?? ?? ?? 7C", "stock": "2C 3C", "waste": "JD QC KD"}

# The corner index, in card widths.
INDEX_WIDTH, INDEX_HEIGHT = 0.5, 0.3

LOOK = """async ([indexWidth, indexHeight]) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.querySelector(".board").getAnimations({subtree: true}).map(a => a.finished));
    const isUncovered = card => {
        const {x, y, width} = card.getBoundingClientRect();
        const corner = [[0.08, 0.08], [indexWidth - 0.02, indexHeight - 0.02]];
        return corner.every(([dx, dy]) => card.contains(document.elementFromPoint(x + dx * width, y + dy * width)));
    };
    const extent = pile => {
        const boxes = [pile, ...pile.children].map(each => each.getBoundingClientRect());
        const edge = (pick, side) => pick(...boxes.map(box => box[side]));
        return [edge(Math.min, "left"), edge(Math.min, "top"), edge(Math.max, "right"), edge(Math.max, "bottom")];
    };
    const all = selector => [...document.querySelectorAll(selector)];
    const {scrollWidth, scrollHeight} = document.documentElement;
    return {
        scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
        board: extent({children: [], getBoundingClientRect: () => all(".board")[0].getBoundingClientRect()}),
        piles: Object.fromEntries(all("[data-pile]:not(.folded)").map(pile => [pile.dataset.pile, extent(pile)])),
        covered: all(".playable > [data-card]").filter(card => !isUncovered(card)).map(card => card.dataset.card),
    };
}"""


def apart(a, b):
    return a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def within(inner, outer):
    return inner[0] >= outer[0] and inner[1] >= outer[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def width(box):
    return box[2] - box[0]


async def look(visitor, screen):
    await visitor.page.set_viewport_size({"width": screen[0], "height": screen[1]})
    return await visitor.page.evaluate(LOOK, [INDEX_WIDTH, INDEX_HEIGHT])


TABLES = {
    "solo": lambda: OfflineServer(position({"draw": 3}, **WORST)),
    "race": lambda: OfflineServer(race(WORST, WORST, draw=3)),
    "watched": lambda: OfflineServer(race(WORST, WORST, draw=3), seat=None),
}


@pytest.mark.parametrize("name", TABLES)
async def test_the_worst_table_fits_every_screen_with_each_own_card_readable(serve, visit, name):
    visitor = await TABLES[name]().open(serve, visit)
    for hand, screen in itertools.product(["right", "left"], SCREENS):
        await visitor.prefer("hand", hand)
        seen = await look(visitor, screen)
        piles = seen["piles"]
        assert not seen["scrolls"], screen
        assert within(seen["board"], [0, 0, *screen]), screen
        assert [pile for pile in piles if not within(piles[pile], seen["board"])] == [], screen
        assert [(a, b) for a, b in itertools.combinations(piles, 2) if not apart(piles[a], piles[b])] == [], screen
        assert seen["covered"] == [], screen
        assert piles["0.t0"][0] < piles["0.t6"][0]
        if name == "watched":
            assert width(piles["0.t0"]) == pytest.approx(width(piles["1.t0"]), abs=0.1)
        else:
            assert width(piles["0.t0"]) >= 44, screen


FAMILY_TABLES = {
    "spider": lambda: position_in("spider", t0=f"{LONGEST} KD1 QD1", t9=LONGEST.replace("S", "C").replace("H", "D")),
    "freecell": lambda: position_in("freecell", t0=f"2C 3C 4C 5C 6C 7C {LONGEST.replace('?? ', '')}", c3="9D"),
    "pyramid": lambda: OfflineRoom(game="pyramid").play("draw draw"),
    "canfield": lambda: position_in("canfield", f0="2C", t0=LONGEST.replace("?? ", ""), waste="JD QC KD"),
}


@pytest.mark.parametrize("game", FAMILY_TABLES)
async def test_every_other_game_fits_every_screen_with_each_card_readable(serve, visit, game):
    visitor = await OfflineServer(FAMILY_TABLES[game]()).open(serve, visit)
    for screen in SCREENS[:-1]:
        seen = await look(visitor, screen)
        piles = seen["piles"]
        assert not seen["scrolls"], screen
        assert [pile for pile in piles if not within(piles[pile], seen["board"])] == [], screen
        overlaps = [(a, b) for a, b in itertools.combinations(piles, 2) if not apart(piles[a], piles[b])]
        assert [pair for pair in overlaps if not all(pile.startswith("0.p") for pile in pair)] == [], screen
        assert seen["covered"] == [], screen


async def test_the_other_hand_moves_the_stock_to_the_other_side(serve, visit):
    player = await TABLES["solo"]().open(serve, visit)
    for hand, stock_is_left in [("right", True), ("left", False)]:
        await player.prefer("hand", hand)
        piles = (await look(player, (1366, 768)))["piles"]
        assert (piles["0.stock"][0] < piles["f0"][0]) == stock_is_left


async def test_every_card_of_the_longest_column_can_be_picked_up_on_a_phone(serve, visit):
    player = await TABLES["race"]().open(serve, visit)
    faces = LONGEST.split()[6:]
    for screen in [(390, 844), (844, 390)]:
        await look(player, screen)
        for index, card in enumerate(faces):
            await player.page.mouse.move(*await player.aim(card))
            await player.page.mouse.down()
            assert await player.marked("held") == [f"{face}0" for face in faces[index:]]
            await player.page.keyboard.press("Escape")
            await player.page.mouse.up()


async def test_a_finger_drags_a_practice_card_and_scrolls_the_page_from_anywhere_else(serve, visit):
    pupil = await visit(f"{(await serve()).url}learn", device=PHONE)
    await pupil.press("Practice")
    await pupil.page.locator(".board").evaluate("board => board.scrollIntoView({ block: 'center' })")
    finger = await pupil.page.context.new_cdp_session(pupil.page)

    async def middle_of(selector):
        box = await pupil.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def slide(start, end):
        for phase, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
            touches = [{"x": x, "y": y} for x, y in points]
            await finger.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    top = await pupil.page.evaluate("scrollY")
    await slide(await middle_of('[data-card="AH0"]'), await middle_of('[data-pile="f0"]'))
    await expect(pupil.page.locator('.foundation > [data-card="AH0"]')).to_be_visible()
    assert await pupil.page.evaluate("scrollY") == top

    x, y = await middle_of(".board")
    await slide((x, y + 150), (x, y))
    await eventually(lambda: pupil.page.evaluate("top => scrollY > top", top))
