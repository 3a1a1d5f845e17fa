"""Nerts at the page: setting it up, and a match to its end."""

from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_server.advice.hints import RANKINGS
from solitaire_server.engine import game_for
from tests.browser.legibility import WIDEST_DEFAULT_NAME, assert_legible
from tests.browser.site.test_every_screen import audit
from tests.support.clients import begin_game
from tests.support.waiting import eventually

QUICK_DEAL = 754
"""Its reserve can be emptied in 25 moves and draws."""
SMALL_WINDOW = {"viewport": {"width": 640, "height": 560}}
KEYS = {"reserve": "q", "waste": "w", "t0": "1", "t1": "2", "t2": "3", "t3": "4"}


async def choose(visitor, **choices):
    for group, name in choices.items():
        await visitor.page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name, exact=True).check()


async def by_keys(player, step):
    """One key sends a card up. Any other move takes two."""
    piles = [name.partition(".")[2] for name in step[1:] if name != "f"] if step else []
    await player.type(" ".join(map(KEYS.get, piles)) or "Space")


async def by_mouse(player, step):
    await player.play([f"{step[0]}>{step[2].rpartition('.')[2]}" if step else "draw"])


async def by_finger(player, step):
    await (player.swipe(step[0], step[2].partition(".")[2] or "f0") if step else player.tap("stock"))


async def take_a_step(player, act, room):
    """The best play in what the page shows."""
    ranked = RANKINGS["nerts"](game_for(room.rules, len(room.seats)), await player.piles(), player.seat, True)
    if not room.seats[player.seat].blocked:
        await act(player, ranked[0].suggestion.step if ranked else None)
        await player.piles()  # If that ended the round, nobody's next press may land on the result.


async def test_three_people_and_a_bot_play_a_match_to_its_end(serve, connect, visit, clock, monkeypatch):
    """Ada is the quickest and has a head start, so that it takes two rounds."""
    node = await serve(clock=clock)
    monkeypatch.setattr(node.app.context.rng, "randint", lambda first, last: QUICK_DEAL)  # The next round's.
    ada = await visit(node.url, device=SMALL_WINDOW)
    await ada.fill("Your name", "Ada")
    await ada.fill("Deal number", str(QUICK_DEAL))
    await ada.page.get_by_role("button", name="Nerts, for").click()
    await choose(ada, Players="4", Bots="1")
    await ada.press("Start")
    await expect(ada.page.locator(".terms")).to_contain_text("Round 1 · To 100 points")
    await ada.press("Change the game")
    await ada.page.get_by_role("spinbutton", name="Head start for Ada").fill("40")
    await ada.page.get_by_role("spinbutton", name="Points needed").fill("70")
    await ada.press("Save")
    bo, cy = [await visit(ada.page.url, device=device) for device in (PHONE, SMALL_WINDOW)]
    for guest, seat, name in [(bo, 1, "Bo"), (cy, 2, "Cy")]:
        await guest.sees("Empty your reserve of 13.")
        await guest.fill("Your name", name)
        await guest.press("Take the seat")
        await expect(ada.name_plate(seat)).to_contain_text(name)
        guest.seat = seat
    players, fan = (ada, bo, cy), await connect(node)
    await fan.join(ada.page.url, "spectator")
    for player in players:
        await player.press("Ready")

    moved = set()
    fan.on_message = lambda message: getattr(message, "transfers", None) and moved.add(message.seat)
    while True:
        await fan.until(lambda: fan.snapshot.phase == "playing")
        for player in players:
            await player.reaches("playing")
        while not fan.snapshot.result:
            clock.advance(1)
            for player, act in [*[(ada, by_keys)] * 5, (bo, by_finger), (cy, by_mouse)]:
                if not fan.snapshot.result:
                    await take_a_step(player, act, fan.snapshot)
        match = fan.snapshot.match
        for player in players:
            totals = player.result.locator("tfoot td")
            await expect(totals).to_have_text(
                [f"{n}{' won' * (match.winners == [seat])}" for seat, n in enumerate(match.totals)]
            )
            await expect(player.page.get_by_role("log")).to_contain_text(f"Score sheet after round {match.played}: Ada")
        if match.winners:
            break
        for player in players:
            await player.press("Next round")
        await eventually(lambda: clock.advance(1) or fan.snapshot.next_room)  # The bot takes its time to agree.
        await fan.join(fan.snapshot.next_room, "spectator")

    assert (moved, max(match.totals) >= 70) == ({0, 1, 2, 3}, True)
    for player in players:
        await expect(player.result.locator("h2")).to_contain_text("the match")
    await expect(bo.page.locator(".going-out")).to_be_hidden()  # Half faded, it has no contrast.
    await audit(bo)
    await bo.result.get_by_role("link", name="Replay of round").last.click()
    await expect(bo.page.locator(".viewer .notices")).to_contain_text("Head start: Ada +40.")
    await bo.page.get_by_role("slider").press("End")
    assert await bo.shown() == fan.snapshot.piles


async def test_the_host_changes_a_race_to_nerts_and_back(serve, visit):
    host = await visit((await serve()).url, device=PHONE)
    await host.press("Race a friend")
    await host.press("Change the game")
    await expect(host.page.get_by_role("radio", name="6")).to_be_disabled()
    await choose(host, Game="Nerts", Seats="6")
    await expect(host.page.get_by_role("radio", name="One card")).to_be_disabled()
    await host.sees("A head start is added to the score of each round.")
    await assert_legible(host.page)
    await host.press("Save")
    await host.sees("Race of 6 · Nerts")
    await expect(host.page.locator(".terms")).to_contain_text("Round 1 · To 100 points")
    await expect(host.link("How to play")).to_have_attribute("target", "_blank")
    await audit(host)
    await host.press("Change the game")
    await choose(host, Game="Race")
    await host.press("Save")
    await host.sees("Race of 4 · Draw 1")
    await expect(host.page.locator(".terms")).to_be_hidden()


async def test_a_listed_round_of_six_can_be_watched_and_its_sheet_adds_up(serve, connect, visit):
    node = await serve()
    host, *guests = [await connect(node, name=WIDEST_DEFAULT_NAME) for _ in range(6)]
    terms = {"rules": {"game": "nerts"}, "handicap": [0, 9, 0, 0, 0, 0], "match": {"points": 100}}
    await begin_game(host, guests, "race", seats=6, listed=True, **terms)
    fan = await visit(f"{node.url}watch", device=PHONE)
    await fan.link("Race of 6 · Nerts").click()
    await fan.reaches("playing")
    await expect(fan.page.locator(".seat-label")).to_have_count(6)
    await audit(fan)
    for guest in guests:
        await guest.ask("resign")
    await expect(fan.result.locator("tbody th")).to_have_text(["Cards up", "Reserve", "Head start", "Lead lost", "1"])
    await expect(fan.result.locator("tbody td:nth-of-type(2)")).to_have_text(["0", "-26", "9", "-9", "-26"])
    await expect(fan.result).to_be_visible()
    await audit(fan)
