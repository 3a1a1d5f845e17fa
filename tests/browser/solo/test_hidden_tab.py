"""The solo clock stands still while the tab is hidden."""

from playwright.async_api import expect

from tests.support.clock import ManualClock

# Playwright keeps every page visible, so the test says what the browser would.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_time_in_a_hidden_tab_is_not_counted(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    player = await visit(f"{node.url}solo?deal=2")
    await player.reaches("playing")
    await player.play(["draw"])
    await player.piles()
    watcher = await connect(node)
    await watcher.join(player.page.url, "spectator")
    clock.advance(70)
    await player.page.evaluate(SET_HIDDEN, True)
    await watcher.until(lambda: watcher.snapshot.clock.since is None)
    clock.advance(600)
    await player.page.evaluate(SET_HIDDEN, False)
    await watcher.until(lambda: watcher.snapshot.clock.since)
    assert watcher.snapshot.clock.elapsed == 70_000
    await expect(player.page.locator(".clock")).to_contain_text("1:")
