"""Going into a tunnel, and coming out."""

from playwright.async_api import expect

SAVED_GAMES = "Object.keys(localStorage).filter(key => key.startsWith('solitaire.game.')).length"
FETCHED_AHEAD = "Promise.all(['pages/home.js', 'pages/solo.js'].map(importModule)).then(Boolean)"


async def cut(link, player):
    await player.room_link()
    await player.piles()
    await player.page.evaluate(FETCHED_AHEAD)
    link.refuse()
    await expect(player.page.locator(".readout small").last).to_have_text("Offline")


async def come_back_later(link, player):
    await set_clock(player, 60)
    link.restore()


async def sees_waiting(player, expected):
    """Whether the browser's storage holds a command that the server has yet to answer."""
    waiting = """Object.values(localStorage).join().includes('"waiting":[{')"""
    await player.page.wait_for_function(f"expected => {waiting} === expected", arg=expected)


async def set_clock(player, seconds):
    """Puts the device's clock forward, or back."""
    await player.page.evaluate("seconds => { const now = Date.now; Date.now = () => now() + 1000 * seconds }", seconds)


async def lose(player, moves):
    """Gives a game up after so many draws, and stays at its result."""
    await player.type("Space " * moves)
    await player.press("New deal")
    await player.press("Give up and see the review")
    await player.reaches("finished")
