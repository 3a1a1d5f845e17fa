"""A match: its standing, its score sheet and its ending."""

from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.multiplayer.tables import begin, invited
from tests.browser.site.test_every_screen import audit
from tests.support.clients import begin_game


async def next_round(*clients):
    for client in clients:
        await client.ask("rematch")
    for client in clients:
        await client.until(lambda client=client: client.snapshot.next_room)
        await client.join(client.snapshot.next_room)
        await client.ask("ready")
    for client in clients:
        await client.until(lambda client=client: client.snapshot.phase == "playing")


async def test_a_match_goes_round_by_round_to_its_ending_and_a_spectator_follows(serve, connect, visit):
    ada, bo = await invited(visit, connect, await serve(), match={"wins": 2}, device=PHONE)
    await begin(ada, bo)
    fan = await visit(f"{bo.page.url}?watch")
    await fan.reaches("playing")
    await bo.press("Resign")
    await bo.sees("You give up this round only")
    await bo.press("Resign")
    await expect(bo.result).to_contain_text("Ada wins round 1")
    await expect(fan.result).to_contain_text("You will follow the next round.")
    await bo.type("Tab Enter")
    await next_round(ada)
    await expect(bo.page.locator(".match-standing")).to_contain_text("Round 2 · First to 2 wins")
    await expect(bo.page.get_by_role("img", name="Ada: 1 win")).to_be_visible()
    await bo.reaches("playing")
    await audit(bo)
    await ada.ask("resign")
    await expect(bo.result).to_contain_text("You win round 2")
    await bo.press("Next round")
    await next_round(ada)
    await ada.ask("resign")
    await expect(bo.result).to_contain_text("You win the match!")
    await expect(fan.result).to_contain_text("Bo wins the match")
    await expect(fan.result).to_be_in_viewport(ratio=0.9)
    await expect(fan.result.locator("tfoot td")).to_have_text(["1", "2 won"])
    await bo.press("Rematch")
    await next_round(ada)
    await expect(fan.page.locator(".match-standing")).to_contain_text("Round 1 · First to 2 wins")


async def test_a_shared_lead_plays_on_and_a_long_sheet_stays_usable_on_a_phone(serve, connect, visit):
    node = await serve()
    ada, bo = [await connect(node, name=name) for name in ("Ada", "Bo")]
    await begin_game(ada, [bo], "race", match={"points": 100}, handicap=[2, 2])
    for _ in range(51):
        await bo.ask("resign")
        await next_round(ada, bo)
    await bo.ask("resign")
    fan = await visit(f"{node.url}r/{ada.snapshot.room}", device=PHONE)
    await expect(fan.result).to_contain_text("The lead is shared, so the match goes on.")
    rounds = fan.result.get_by_role("link", name="Replay of round")
    await expect(rounds).to_have_text([str(number) for number in range(3, 53)])
    for part in (rounds.last, fan.result.locator("thead"), fan.result.locator("tfoot")):
        await expect(part).to_be_in_viewport(ratio=0.9)
    await audit(fan)
    await rounds.first.click()
    await fan.sees("Head starts: Ada +2, Bo +2.")
