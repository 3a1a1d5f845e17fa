"""Members who are here are called to a game, and to their turn."""

import asyncio

from playwright.async_api import expect

from harness.visitor import PHONE
from tests.browser.site.test_every_screen import audit
from tests.support.clients import begin_game
from tests.support.clubs import beat, follow

COUNT_NOTES = """() => {
    const {start} = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...all) { notes++; start.apply(this, all); };
}"""


async def test_a_call_is_seen_and_heard_and_is_in_the_title_until_it_ends_or_is_seen(pair, open_as):
    ada, bo = pair
    member = await open_as(bo)
    await member.page.get_by_role("heading", name="Standings").click()  # A browser is silent until a press.
    await member.page.evaluate(COUNT_NOTES)
    await member.hide_tab()
    await ada.create("race", club=ada.club.code)
    await expect(member.page).to_have_title("● Ada is waiting to play · Double Solitaire")
    assert await member.page.evaluate("notes")
    await ada.ask("add_bot")
    await expect(member.page).to_have_title("Sundays · Double Solitaire")
    await ada.create("race", club=ada.club.code)
    await expect(member.page).to_have_title("● Ada is waiting to play · Double Solitaire")
    await member.hide_tab(False)
    await expect(member.page).to_have_title("Sundays · Double Solitaire")
    await audit(member)
    await member.press("Join the game")
    await member.sees("This game counts for the club “Sundays”.")
    await audit(member)


async def test_a_turn_with_no_clock_calls_at_the_club_and_at_the_table(pair, open_as):
    ada, bo = pair
    await begin_game(ada, [bo], "turns", club=ada.club.code, deal=1, rules={"no_clock": True})
    member = await open_as(bo)
    await member.sees("Ada\u2019s turn")
    await member.hide_tab()
    await ada.ask("draw")
    await expect(member.page).to_have_title("● Your turn against Ada · Double Solitaire")
    await member.hide_tab(False)
    await member.press("Take your turn")
    await member.press("End turn")
    await ada.until(lambda: ada.snapshot.turn == 0)
    await member.hide_tab()
    await ada.ask("draw")
    await expect(member.page).to_have_title("● Your turn · Double Solitaire")


async def test_one_who_sits_at_a_result_is_called_and_watches_if_the_seat_has_gone(node, pair, connect, open_as):
    ada, bo = pair
    await beat(ada, bo)
    held = asyncio.Queue()

    def hold_the_join(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.put_nowait((server, text)) if '"role":"player"' in text else server.send(text)
        )

    member = await open_as(bo, f"r/{bo.snapshot.room}", device=PHONE, socket=hold_the_join)
    await expect(member.button("Go to the club")).to_be_enabled()
    await ada.create("race", club=ada.club.code)
    await member.press("Not now")
    await expect(member.button("Join the game")).to_be_hidden()
    room = (await ada.create("race", club=ada.club.code)).room
    await member.sees("Ada is waiting to play")
    await audit(member)
    await member.press("Join the game")
    await follow(cy := await connect(node, name="Cy"), code=ada.club.code)
    await cy.join(room, "player")
    server, text = await asyncio.wait_for(held.get(), 15)
    server.send(text)
    await expect(member.name_plate(1)).to_contain_text("Cy")


async def test_a_guest_at_a_clubs_table_is_told_so_and_learns_no_way_in(node, pair, visit):
    ada, _ = pair
    room = (await ada.create("race", club=ada.club.code)).room
    guest = await visit(f"{node.url}r/{room}")
    await guest.press("Take the seat")
    await guest.sees("You are not a member, so you are not in its standings.")
    await guest.press("Ready")
    await ada.ask("ready")
    await guest.reaches("playing")
    await ada.ask("resign")
    await expect(guest.result).to_be_visible()
    await expect(guest.page.locator(".to-club")).to_be_hidden()


async def test_home_and_the_club_lead_back_to_a_match_and_tell_of_a_rival_who_is_waiting(pair, open_as):
    ada, bo = pair
    await beat(ada, bo, match={"wins": 2})
    await bo.close()
    home, member = await open_as(bo, ""), await open_as(bo)
    await expect(home.page.get_by_role("link", name="Back to your match")).to_contain_text("Round 2 is next")
    await member.sees("You have a seat in a game.")

    await ada.ask("rematch")
    await member.sees("Ada is ready for the next round")
    await home.page.reload()
    await home.page.get_by_role("link", name="Ada is waiting for you").click()
    await home.press("Next round")
    await ada.until(lambda: ada.snapshot.next_room)


async def test_a_member_whom_the_host_has_removed_is_not_called_back(pair, open_as):
    ada, bo = pair
    await bo.join((await ada.create("race", club=ada.club.code, match={"points": 20})).room)
    member = await open_as(bo)
    await expect(member.page.locator(".saved-rules")).to_contain_text("To 20 points")
    await ada.ask("unseat", player=bo.welcome.player)
    await expect(member.button("Start a game")).to_be_visible()
    await expect(member.page.get_by_role("link", name="Watch", exact=True).last).to_be_visible()
    await expect(member.button("Join")).to_have_count(0)
