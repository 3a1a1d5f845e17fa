"""What `make browsers` runs in each engine. With no `test_` in its name, this file is left out of `make test`."""

import shutil
import time
from pathlib import Path

import pytest

from harness.server_process import ServerProcess
from harness.visitor import DESKTOP, PHONE
from harness.winning_lines import SHORTEST, play_line
from tests.browser.relay import Relay
from tests.cross_browser import drivers
from tests.cross_browser.player import Player
from tests.support.waiting import eventually

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
DEAL_1 = "solo?deal=1&draw=1"  # It shows 5H TH 5S 7C 8D 8S 4C.
HEIGHTS = "selector => [...document.querySelectorAll(selector)].map(each => each.offsetHeight)"


@pytest.fixture(scope="module", params=[drivers.chromium, drivers.firefox, drivers.webkit])
def browser(request):
    screenshots = SCREENSHOTS / request.param.__name__
    shutil.rmtree(screenshots, ignore_errors=True)
    screenshots.mkdir(parents=True)
    with request.param() as driver:
        yield Player(driver, screenshots)


@pytest.fixture
async def player(browser, cleanup):
    """It asks for `cleanup` so that the page closes before its server does."""
    yield browser
    await browser.leave()


async def assert_panel_is_not_stretched(player):
    assert 0 < max(await player.evaluate(HEIGHTS, ".panel.overlay")) < 600
    assert max(await player.evaluate(HEIGHTS, ".panel.overlay button")) < 60


@pytest.mark.parametrize(("size", "device"), [("desktop", DESKTOP), ("phone", PHONE)], ids=["desktop", "phone"])
async def test_the_screens_load(serve, player, size, device):
    node = await serve()
    for path, words in [("", "Play solo"), ("more", "FreeCell"), ("learn", "How to play"), ("stats", "No games yet")]:
        await player.open(node.url + path, device)
        await player.sees(words)
        await player.look(f"{path or 'home'}-{size}")
    await player.press("Settings")
    await player.sees("Theme")
    await player.look(f"settings-{size}")
    await player.pick("Dark")
    await player.open(node.url, device)
    await player.sees("Play solo")
    await player.look(f"home-dark-{size}")


@pytest.mark.parametrize(("by", "device"), [("mouse", DESKTOP), ("touch", PHONE)], ids=["mouse", "touch"])
async def test_cards_are_dragged_and_tapped(serve, player, by, device):
    """WebKitGTK's driver has no finger, and sends a touch as a press of the mouse."""
    await player.open((await serve()).url + DEAL_1, device)
    await player.reaches("playing")
    await player.drag("4C", "t0", by)
    assert (await player.piles())["0.t0"] == ["5H0", "4C0"]
    await player.tap("stock", by)
    assert len((await player.piles())["0.waste"]) == 1
    await player.tap("7C", by)
    assert (await player.piles())["0.t4"][-2:] == ["8D0", "7C0"]
    await player.look(f"solo-{by}")


async def test_a_race_is_played_to_its_result(serve, connect, player):
    node = await serve()
    await player.open(node.url, DESKTOP)
    await player.fill("Your name", "Ada")
    await player.fill("Deal number", str(SHORTEST["deal"]))
    await player.choose("Draw", str(SHORTEST["draw"]))
    await player.press("Race a friend")
    await player.reaches("waiting")
    await player.look("race-waiting")
    await assert_panel_is_not_stretched(player)

    grace = await connect(node, name="Grace")
    await grace.join((await player.evaluate("() => location.pathname")).removeprefix("/r/"))
    await grace.ask("ready")
    await player.sees("Grace")
    await player.press("Ready")
    await player.reaches("playing")
    await player.tap("AD")
    await player.drag("2C", "t0")
    await grace.until(lambda: grace.snapshot.piles["0.t0"][-1] == "2C0")
    await play_line(grace, SHORTEST["moves"][:60])
    await player.look("race-playing")
    await play_line(grace, SHORTEST["moves"][60:])

    await player.sees("Grace played all 52 cards.")
    assert grace.snapshot.scores == [1, 52]
    assert await player.piles() == grace.snapshot.piles
    await player.look("race-result")
    await assert_panel_is_not_stretched(player)


async def test_a_move_made_while_the_server_is_down_is_played_once_it_is_back(cleanup, tmp_path, player):
    server = await cleanup.enter_async_context(ServerProcess(tmp_path, f"sqlite:///{tmp_path}/games.db"))
    await player.open(server.url + DEAL_1, DESKTOP)
    await player.reaches("playing")
    await server.kill()
    await player.sees("No connection")
    await player.drag("4C", "t0")
    await player.look("outage")
    await server.start()
    piles = await player.piles()
    assert piles["0.t0"] == ["5H0", "4C0"]
    assert piles["0.t6"][-1] is not None, "Only the server can turn up the card that was uncovered."


async def test_the_end_of_a_long_outage_is_seen_within_5_seconds(serve, cleanup, player):
    """After this many failed handshakes, Firefox would hold the next back for longer than that."""
    relay = await cleanup.enter_async_context(Relay(await serve()))
    await player.open(relay.url + DEAL_1, DESKTOP)
    await player.reaches("playing")
    relay.is_down = True
    relay.drop_connections()
    await player.tap("stock")
    await eventually(lambda: relay.turned_away >= 10, seconds=90)
    relay.is_down, ended = False, time.monotonic()
    assert None not in (await player.piles())["0.waste"]
    assert time.monotonic() - ended < 5


async def test_an_unanswered_handshake_is_given_up_within_15_seconds(serve, cleanup, player):
    relay = await cleanup.enter_async_context(Relay(await serve()))
    relay.to_ignore = 1
    await player.open(relay.url + DEAL_1, DESKTOP)
    await eventually(lambda: relay.handshakes == 2, seconds=15)
    await player.reaches("playing")


@pytest.mark.parametrize(("size", "device"), [("desktop", DESKTOP), ("phone", PHONE)], ids=["desktop", "phone"])
async def test_six_seats_at_nerts_are_legible_to_the_score_sheet(serve, connect, player, size, device):
    node = await serve()
    host, *guests = [await connect(node) for _ in range(5)]
    room = (await host.create("race", rules={"game": "nerts"}, seats=6, match={"points": 100})).room
    for guest in guests:
        await guest.join(room)
    await player.open(f"{node.url}r/{room}", device)
    await player.press("Take the seat")
    await host.until(lambda: all(host.snapshot.seats))
    for rival in (host, *guests):
        await rival.ask("ready")
    await player.press("Ready")
    await player.reaches("playing")
    await player.look(f"nerts-{size}")
    for rival in (host, *guests):
        await rival.ask("resign")
    await player.sees("You win round 1")
    await player.look(f"nerts-sheet-{size}")
