"""The cards and the icons, as a browser draws them."""

from urllib.parse import urljoin

import pytest

DECK = [rank + suit + "0" for suit in "CDHS" for rank in "A23456789TJQK"]

PAINT = """async ([cards, width]) => {
    const { paintCard } = await import(new URL("art/faces.js", document.baseURI));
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


async def test_the_manifest_names_icons_of_the_sizes_that_it_claims(page):
    address = await page.locator("link[rel=manifest]").evaluate("link => link.href")
    icons = (await (await page.request.get(address)).json())["icons"]
    sizes = {icon["sizes"]: await page.evaluate(ICON_SIZE, urljoin(address, icon["src"])) for icon in icons}
    assert (sizes["192x192"], sizes["512x512"]) == ("192x192", "512x512")
