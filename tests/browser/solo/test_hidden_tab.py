"""The solo clock stands still while the tab is hidden."""

from playwright.async_api import expect

from tests.browser.site.test_every_screen import TOKEN
from tests.support.clock import ManualClock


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
    await player.hide_tab()
    await watcher.until(lambda: watcher.snapshot.clock.since is None)
    clock.advance(600)
    await player.hide_tab(False)
    await watcher.until(lambda: watcher.snapshot.clock.since)
    assert watcher.snapshot.clock.elapsed == 70_000
    await expect(player.page.locator(".clock")).to_contain_text("1:")


async def test_a_pause_that_another_client_has_left_is_ended(serve, connect, visit):
    node = await serve()
    player = await visit(f"{node.url}solo?deal=2")
    await player.reaches("playing")
    other = await connect(node, token=await player.page.evaluate(TOKEN))
    await other.join(player.page.url)
    await other.ask("pause")
    await player.press("Play here")
    await expect(player.page.locator(".notice[data-status=live]")).to_be_attached()
    await player.piles()
    await player.play(["draw"])
    await player.piles()
    await expect(player.cards_in("0.waste")).to_have_count(1)
