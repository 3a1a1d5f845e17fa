"""Deal numbers and names, as people type them."""

from playwright.async_api import expect

PARSE = """async typed => {
    const {parseDeal} = await importModule("rules/deals.js");
    return typed.filter(each => parseDeal(each) !== undefined).map(parseDeal);
}"""

FLAG = "\N{REGIONAL INDICATOR SYMBOL LETTER N}\N{REGIONAL INDICATOR SYMBOL LETTER Z}"
FAMILY = "\N{WOMAN}\N{ZWJ}\N{WOMAN}\N{ZWJ}\N{GIRL}"


def in_digits(zero, text="11982"):
    return "".join(chr(ord(zero) + int(each)) if each.isdigit() else each for each in text)


async def test_a_deal_number_is_read_in_any_script_and_grouping(serve, visit):
    page = (await visit((await serve()).url)).page
    typed = [
        "11.982",
        "#11,982",
        "\N{NUMERO SIGN} 11 982",
        "11\N{NARROW NO-BREAK SPACE}982",
        "11'982",
        in_digits("\N{FULLWIDTH DIGIT ZERO}", "\N{FULLWIDTH NUMBER SIGN}11\N{FULLWIDTH COMMA}982"),
        in_digits("\N{ARABIC-INDIC DIGIT ZERO}", "\N{RIGHT-TO-LEFT MARK}11\N{ARABIC THOUSANDS SEPARATOR}982"),
        in_digits("\N{EXTENDED ARABIC-INDIC DIGIT ZERO}"),
        in_digits("\N{DEVANAGARI DIGIT ZERO}"),
    ]
    assert await page.evaluate(PARSE, typed) == [11_982] * len(typed)
    assert await page.evaluate(PARSE, ["12,34,567", "1.234.567"]) == [1_234_567] * 2
    assert await page.evaluate(PARSE, ["1.5", "1,5", "-3", "1e3", "0", "#", "4294967296"]) == []


async def test_enter_in_the_deal_field_starts_the_deal(serve, visit):
    node = await serve()
    player = await visit(node.url)
    await player.fill("Deal number", "11.982")
    await player.type("Enter")
    await expect(player.button("Share deal #11982")).to_be_visible()

    await player.page.goto(f"{node.url}more")
    for deal, words in [("3000000000", "The last deal of FreeCell is"), ("11 982", "#11982")]:
        await player.fill("Deal number", deal)
        await player.type("Enter")
        await player.press("FreeCell")
        await expect(player.page.get_by_text(words)).to_be_in_viewport()


async def test_a_name_is_cut_between_characters_and_not_inside_one(serve, visit):
    player = await visit((await serve()).url)
    name = player.page.get_by_label("Your name")
    for typed, kept in [("a" * 23 + FLAG + "b", "a" * 23 + FLAG), (FAMILY * 25, FAMILY * 24)]:
        await name.fill(typed)
        await expect(name).to_have_value(kept)
    await player.type("Home x")
    await expect(name).to_have_value(FAMILY * 24)
