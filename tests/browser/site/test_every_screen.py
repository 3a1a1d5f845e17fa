"""What holds wherever a player goes: axe-core finds nothing, all is legible, names stay text, and the page is light."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.async_api import expect

from harness.visitor import PHONE, start_race
from harness.winning_lines import SHORTEST, play_line
from tests.browser.legibility import WIDEST_DEFAULT_NAME, assert_legible
from tests.support.clients import begin_game
from tests.support.clock import ManualClock

NAME = "<b>Zoë</b> 山田"
TOKEN = "importModule('app/identity.js').then(({identity}) => identity.token)"
# Every rule runs. This reporter only spares the description of all that has passed.
RUN_AXE = "axe.run({ reporter: 'no-passes' })"


async def audit(player):
    if not await player.page.evaluate("'axe' in window"):
        await player.page.evaluate(AXE_SCRIPT)
    for scheme in ("light", "dark"):
        await player.page.emulate_media(color_scheme=scheme)
        found = AxeResults(await player.page.evaluate(RUN_AXE))
        assert found.violations_count == 0, f"{scheme}: {found.generate_report()}"
    await assert_legible(player.page)


async def audit_dialogs(player, *labels):
    for label in labels:
        await player.press(label)
        await expect(player.page.get_by_role("dialog")).to_be_visible()
        await audit(player)
        await player.press("Close")


async def test_axe_finds_nothing_on_the_way_through_solo(serve, visit):
    node = await serve()
    player = await visit(node.url)
    await audit_dialogs(player, "Solo options", "Settings")
    await player.fill("Deal number", "1")
    await player.press("Play solo")
    await player.reaches("playing")
    await player.play(["draw"])
    await audit(player)
    await audit_dialogs(player, "Share deal #1", "List the keys", "New deal")
    given_up = player.page.url
    await player.press("New deal")
    await player.press("Give up")
    await player.reaches_room_after(given_up)
    await player.reaches("playing")
    await player.play(["draw"])
    await player.piles()
    for path, words in [
        (given_up.removeprefix(node.url), "This deal was given up."),
        ("", "Continue your game"),
        ("solo?draw=2", "can be 1 or 3"),
        ("learn", "How to play"),
        ("stats", "Best streak"),
    ]:
        await player.page.goto(node.url + path)
        await player.sees(words)
        await audit(player)
    await audit_dialogs(player, "Use on another device")


async def test_axe_finds_nothing_on_the_way_through_a_race_and_a_name_stays_text(serve, visit):
    host = await visit((await serve()).url, device=PHONE)
    await host.fill("Your name", NAME)
    await host.press("Race a friend")
    await host.sees("make share")
    await audit(host)
    await audit_dialogs(host, "QR code")
    guest = await visit(host.page.url)
    await guest.sees("A seat is free.")
    await audit(guest)
    await guest.press("Take the seat")
    for racer in (host, guest):
        await racer.press("Ready")
    await host.reaches("playing")
    await audit(host)
    await audit_dialogs(host, "React")
    await host.press("Resign")
    await host.press("Resign")
    await host.press("Rematch")
    for words in (f"{NAME} resigned.", f"{NAME} would like a rematch."):
        await expect(guest.result).to_contain_text(words)
    await expect(guest.name_plate(0).locator(".name")).to_have_text(NAME)
    await audit(guest)


async def test_axe_finds_nothing_on_the_practice_board(serve, visit):
    pupil = await visit((await serve()).url + "learn", device=PHONE)
    await pupil.press("Practice")
    await pupil.sees("Lesson 1 of")
    await audit(pupil)


async def test_axe_finds_nothing_in_the_stall_claim_and_offline_notices(serve, visit):
    clock = ManualClock()
    ada, grace = await start_race(visit, await serve(countdown=0, clock=clock))
    notices = ada.page.locator(".notices")
    await grace.page.get_by_role("link", name="Home").click()
    await expect(ada.name_plate(1)).to_contain_text("away")
    clock.advance(110)
    await expect(notices).to_contain_text("Nobody is making progress.")
    await expect(ada.button("Claim the win")).to_be_visible()
    await audit(ada)
    await ada.page.route_web_socket("**/ws", lambda socket: socket.close())
    await ada.page.reload()
    await expect(notices).to_contain_text("No connection.")
    await audit(ada)


async def test_the_widest_names_and_figures_are_legible(serve, connect, visit):
    clock = ManualClock()
    node = await serve(clock=clock)
    player = await visit(node.url, device=PHONE)
    await player.fill("Your name", WIDEST_DEFAULT_NAME)
    await player.press("Play solo")
    await player.reaches("playing")
    token = await player.page.evaluate(TOKEN)
    me, *rivals = [await connect(node, token=token)] + [await connect(node, name=WIDEST_DEFAULT_NAME) for _ in range(3)]

    async def check(path, words):
        await player.page.goto(node.url + path)
        await expect(player.page.get_by_text(words).first).to_be_visible()
        await assert_legible(player.page)

    solo = await me.create("solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
    await play_line(me, SHORTEST["moves"][:1])
    clock.advance(71)
    await play_line(me, SHORTEST["moves"][1:])
    await check(f"r/{solo.room}", "Watch the replay")
    for mode, guests in [("turns", rivals[:1]), ("race", rivals[:1]), ("race", rivals)]:
        await begin_game(me, guests, mode, seats=len(guests) + 1)
        await check(f"r/{me.snapshot.room}", "Resign")
        for guest in guests:
            await guest.ask("resign")
        await player.sees("Watch the replay")
        await assert_legible(player.page)
    await check(f"replay/{me.snapshot.room}", WIDEST_DEFAULT_NAME)
    await check("stats", "100%")
    await check("games", WIDEST_DEFAULT_NAME)


async def test_the_first_game_takes_under_150_kb_and_nothing_from_elsewhere(serve, visit):
    node = await serve()
    player = await visit("about:blank")
    requests = []
    player.page.on("request", lambda request: requests.append(request))
    await player.page.goto(node.url)
    await player.press("Play solo")
    await player.reaches("playing")
    assert [request.url for request in requests if not request.url.startswith(node.url)] == []
    assert 0 < sum([(await request.sizes())["responseBodySize"] for request in requests]) < 150_000
