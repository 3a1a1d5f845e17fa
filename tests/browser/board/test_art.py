"""The cards and the icons, as a browser draws them."""

import itertools
from base64 import b64encode
from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from tests.browser.board.test_layout import WORST, look
from tests.browser.scripted_sockets import OfflineServer
from tests.support.positions import race

DECK = [rank + suit + "0" for suit in "CDHS" for rank in "A23456789TJQK"]

PAINT = """async ([cards, width]) => {
    const { paintCard } = await importModule("art/faces.js");
    document.body.replaceChildren(...cards.map(card => {
        const element = Object.assign(document.createElement("div"), { className: "card" });
        Object.assign(element.style, { position: "static", width: `${width}px`, height: `${width * 1.4}px` });
        paintCard(element, card, 0);
        return element;
    }));
}"""

INDEX_REACH = """cards => cards.map(card => {
    const whole = card.getBoundingClientRect(), index = card.querySelector(".index").getBoundingClientRect();
    return [(index.right - whole.left) / whole.width, (index.bottom - whole.top) / whole.width];
})"""

ICON_SIZE = """async url => {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    return `${image.naturalWidth}x${image.naturalHeight}`;
}"""

# Between the darkest and the lightest pixel of a screenshot, by the formula of WCAG.
CONTRAST = """async base64 => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), byte => byte.charCodeAt())]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const channels = [...canvas.getImageData(0, 0, image.width, image.height).data]
        .map(level => level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4);
    const luminances = Array.from({ length: channels.length / 4 }, (_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce((sum, weight, n) => sum + weight * channels[4 * pixel + n], 0));
    return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}"""


@pytest.fixture
async def page(serve, visit):
    visitor = await visit((await serve()).url)
    await visitor.sees("Race a friend")
    return visitor.page


async def test_every_index_fits_the_corner_that_shows_in_a_fan(page):
    await page.evaluate(PAINT, [DECK, 48])
    across, down = zip(*await page.locator(".card").evaluate_all(INDEX_REACH), strict=True)
    assert max(across) <= 0.52
    assert max(down) <= 0.30


async def test_a_number_card_has_as_many_pips_as_its_rank(page):
    await page.evaluate(PAINT, [DECK[1:10], 90])
    assert [await card.locator(".picture .suit").count() for card in await page.locator(".card").all()] == [
        *range(2, 11)
    ]


async def test_a_tiny_card_trades_its_picture_for_a_larger_index(page):
    await page.evaluate(PAINT, [["TH0"], 28])
    [(across, _)] = await page.locator(".card").evaluate_all(INDEX_REACH)
    assert 0.75 < across < 1
    assert await page.locator(".picture").is_hidden()


@pytest.mark.pixels
async def test_a_browsers_forced_dark_mode_leaves_every_suit_readable_in_every_theme(serve, visit):
    player = await visit(f"{(await serve()).url}solo?deal=1")
    await player.reaches("playing")
    devtools = await player.page.context.new_cdp_session(player.page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for theme, system in itertools.product(["light", "auto", "dark"], ["light", "dark"]):
        await player.page.emulate_media(color_scheme=system)
        await player.prefer("theme", theme)
        for card in ("5S0", "5H0"):
            # The middle pip, and the paper around it.
            box = await player.page.locator(f'[data-card="{card}"]').bounding_box()
            middle = {"x": box["x"] + box["width"] / 4, "y": box["y"] + box["height"] / 2, "width": 40, "height": 20}
            picture = b64encode(await player.page.screenshot(clip=middle)).decode()
            assert await player.page.evaluate(CONTRAST, picture) > 4.5, f"{card}, {theme} theme, {system} system"


SEATS = """async () => {
    const { paintCard } = await importModule("art/faces.js");
    return [0, 1, 2, 3, 4, 5].map(seat => {
        const card = document.body.appendChild(Object.assign(document.createElement("div"), { className: "card" }));
        paintCard(card, null, seat);
        const fill = paint => getComputedStyle(card.querySelector(paint)).fill.match(/\\d+/g).map(Number);
        const [weave, emblem] = [".weave", "path.seat"].map(paint => card.querySelector(paint).getAttribute("d"));
        return { colour: fill(".seat"), ink: fill(".on-seat"), weave, emblem };
    });
}"""


def luminance(colour):
    linear = (level / 255 / 12.92 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour)
    return sum(weight * level for weight, level in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


async def test_the_six_backs_differ_in_pattern_in_emblem_and_in_grey(page):
    seats = await page.evaluate(SEATS)
    assert len({seat["weave"] for seat in seats}) == len({seat["emblem"] for seat in seats}) == 6
    lightness = sorted(116 * luminance(seat["colour"]) ** (1 / 3) - 16 for seat in seats)  # CIE L*, from 0 to 100.
    assert min(lighter - darker for darker, lighter in itertools.pairwise(lightness)) >= 10
    for seat in seats:
        darker, lighter = sorted(map(luminance, (seat["colour"], seat["ink"])))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


async def test_the_manifest_names_icons_of_the_sizes_that_it_claims(page):
    address = await page.locator("link[rel=manifest]").evaluate("link => link.href")
    icons = (await (await page.request.get(address)).json())["icons"]
    sizes = {icon["sizes"]: await page.evaluate(ICON_SIZE, urljoin(address, icon["src"])) for icon in icons}
    assert (sizes["192x192"], sizes["512x512"]) == ("192x192", "512x512")


LARGE_INDICES = """piles => piles.flatMap(pile => [...pile.querySelectorAll("[data-card]")].map(card => {
    const [whole, index] = [card, card.querySelector(".large-index")].map(each => each.getBoundingClientRect());
    const covered = card.nextElementSibling?.getBoundingClientRect().top ?? whole.bottom;
    return { height: index.height / whole.width, shows: index.bottom <= covered };
}))"""


async def test_large_print_is_kept_and_every_index_shows_whole_in_the_longest_column(serve, visit):
    player = await OfflineServer(race(WORST, WORST)).open(serve, visit)
    await player.press("Settings")
    await player.page.get_by_role("radio", name="Large print").check()
    await player.page.reload()
    await player.reaches("playing")
    await expect(player.page.locator(".picture:visible, .index:visible")).to_have_count(0)
    for screen in [(390, 844), (844, 390), (1180, 820)]:
        await look(player, screen)
        own = await player.page.locator(".column.playable").evaluate_all(LARGE_INDICES)
        assert all(index["shows"] for index in own), screen
        rivals = await player.page.locator('[data-pile="1.t3"]').evaluate_all(LARGE_INDICES)
        assert all(index["shows"] and index["height"] > 0.38 for index in rivals), screen
