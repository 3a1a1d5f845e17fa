"""Whether all of a screen can be read and reached, on the narrowest phone and with the largest text."""

from pathlib import Path

from solitaire_server.players.names import ANIMALS, QUALITIES

FIND_FAULTS = Path(__file__).with_suffix(".js").read_text().rstrip(";\n")
GUEST_NAME = f"(?:{'|'.join(QUALITIES)}) (?:{'|'.join(ANIMALS)})"
WIDEST_DEFAULT_NAME = "Nimble Badger"
LIMITS = {
    "leastFont": 12,
    "leastTarget": 40,
    "longestWord": 12,
    "defaultName": rf"{GUEST_NAME}|(?:Easy|Medium|Hard) bot(?: \d)?",
    "guestName": GUEST_NAME,
    "widestGuestName": WIDEST_DEFAULT_NAME,
}

USUAL_TEXT = 16
# Width, height, and the size of text that is chosen in the browser's settings.
HARD_CASES = {
    "320 px": (320, 568, USUAL_TEXT),
    "200% text on a phone": (390, 844, 2 * USUAL_TEXT),
    "200% text on a laptop": (1366, 768, 2 * USUAL_TEXT),
}

# The board lays its cards out in the frame after a change of size.
NEXT_FRAME = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"


async def faults_of(page):
    """At the page's present size."""
    return await page.evaluate(FIND_FAULTS, LIMITS)


async def narrow_faults(page, default_names):
    """At 320 px, in a language of long words. It leaves the page at the size that it had."""
    before, (width, height, _) = page.viewport_size, HARD_CASES["320 px"]
    await page.set_viewport_size({"width": width, "height": height})
    await page.evaluate(NEXT_FRAME)
    faults = await page.evaluate(FIND_FAULTS, LIMITS | {"longestWord": 30, "defaultName": "|".join(default_names)})
    await page.set_viewport_size(before)
    await page.evaluate(NEXT_FRAME)
    return faults


async def assert_legible(page):
    """Checks the page in each hard case, and leaves it at the size that it had."""
    devtools, before = await page.context.new_cdp_session(page), page.viewport_size

    async def resize(width, height, text_size):
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate(NEXT_FRAME)

    faults = []
    for name, case in HARD_CASES.items():
        await resize(*case)
        faults += [f"{name}: {fault}" for fault in await faults_of(page)]
    await resize(before["width"], before["height"], USUAL_TEXT)
    await devtools.detach()
    assert not faults, "\n".join(faults)
