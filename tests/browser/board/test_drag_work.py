"""What the page does during a drag: counted, so that a busy machine changes nothing."""

import json
from contextlib import asynccontextmanager

from playwright.async_api import expect

from harness.visitor import PHONE

# Or a club's parts would arrive at any moment.
NEVER_IDLE = "window.requestIdleCallback = () => {}"
STOP_TIMERS = "() => { for (let id = setTimeout(() => {}); id; id--) clearTimeout(id) }"
IS_STILL = """() => document.getAnimations().every(({ playState }) => playState !== "running")"""
NEXT_FRAME = "() => new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
# The clock and the round trips change with time alone.
NOTE_WRITES = """() => {
    window.written = [];
    const note = ({ target }) => target.closest(".clock, .status") || written.push(target);
    const all = { subtree: true, attributes: true, childList: true };
    new MutationObserver(records => records.forEach(note)).observe(document.querySelector("main"), all);
}"""
TAKE_WRITES = """() => [...new Set(written.splice(0))].map(
    element => element.closest("[data-pile]")?.dataset.pile ?? element.className)"""
CATEGORIES = ["blink", "devtools.timeline", "disabled-by-default-devtools.timeline.invalidationTracking"]
STEPS = 12


@asynccontextmanager
async def traced(page):
    """Gives a list, which afterwards has the events of Chromium's trace."""
    events, browser = [], page.context.browser
    await page.wait_for_function(IS_STILL)
    await page.evaluate(NEXT_FRAME)
    await browser.start_tracing(page=page, categories=CATEGORIES)
    try:
        yield events
        await page.evaluate(NEXT_FRAME)
    finally:
        events += json.loads(await browser.stop_tracing())["traceEvents"]


def details(events, name):
    return [event["args"] for event in events if event["name"] == name]


def restyled_on_the_board(events):
    names = (each["data"]["nodeName"] for each in details(events, "StyleRecalcInvalidationTracking"))
    return {name.split("'")[1] for name in names if "id='on-board-" in name}


async def dragging(serve, connect, visit):
    """A race in which the page's player holds a card, and the rival."""
    node = await serve()
    rival, player = await connect(node), await visit("about:blank", device=PHONE)
    await player.page.emulate_media(reduced_motion="no-preference")
    await player.page.add_init_script(NEVER_IDLE)
    await player.page.goto(f"{node.url}r/{(await rival.create('race', deal=1)).room}")
    await player.race_against(rival)
    [card] = (await player.piles())["1.t0"]
    await player.hold(card, over="t3")
    await expect(player.page.locator(".lifted")).to_have_count(1)
    return player, rival


async def test_a_step_of_the_pointer_restyles_one_element_and_keeps_the_layers(serve, connect, visit):
    player, _ = await dragging(serve, connect, visit)
    x, y = await player.aim("t3")
    await player.page.evaluate(STOP_TIMERS)
    async with traced(player.page) as events:
        for step in range(1, STEPS + 1):
            await player.page.mouse.move(x + step, y + step)
            await player.page.evaluate(NEXT_FRAME)
    # Half the steps may do more, which leaves room for a late message from the server.
    restyles = [each.get("elementCount", 0) for each in details(events, "UpdateLayoutTree")]
    assert sum(count > 1 for count in restyles) <= STEPS / 2, restyles
    assert len(details(events, "PaintArtifactCompositor::Update")) <= STEPS / 2


async def test_a_rivals_draw_touches_only_their_stock_and_waste(serve, connect, visit):
    player, rival = await dragging(serve, connect, visit)
    async with traced(player.page) as events:
        await player.page.evaluate(NOTE_WRITES)
        await rival.ask("draw")
        await expect(player.cards_in("0.waste")).to_have_count(1)
    # Each pile, the card that is drawn, and the two that are now at the top of the stock.
    assert sorted(await player.page.evaluate(TAKE_WRITES)) == ["0.stock"] * 3 + ["0.waste"] * 2
    assert len(restyled_on_the_board(events)) <= 8
    await expect(player.page.locator('[data-pile="0.stock"] .sheet:visible')).to_have_count(2)
    assert len(await player.marked("lifted")) == 1
