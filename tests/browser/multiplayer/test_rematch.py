"""A rematch when people are missing, looking elsewhere, or several games ahead."""

import pytest
from playwright.async_api import expect

from tests.browser.multiplayer.tables import drop_out, race_of_three
from tests.browser.site.test_every_screen import audit
from tests.support.clients import begin_game
from tests.support.clock import ManualClock

NAMES = ["\u05d3\u05df", "\u05e8\u05d5\u05ea", "\u0639\u0644\u064a"]
"""Two in Hebrew, and one in Arabic."""

LEFT_EDGES = """(element, words) => words.map(word => {
    const [text, range] = [element.firstChild, new Range()];
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
})"""

RECORD_NOTICES = """window.notices = new Set();
new MutationObserver(() => {
    for (const notice of document.querySelectorAll(".notice:not([hidden])")) notices.add(notice.textContent);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


async def won_by_the_host(visit, connect, node):
    host, *guests = await race_of_three(visit, connect, node)
    for guest in guests:
        await guest.ask("resign")
    await expect(host.result).to_be_visible()
    return host, *guests


async def test_a_rematch_says_who_is_missing_and_goes_on_without_them(serve, connect, visit):
    clock = ManualClock()
    ada, bo, cy = await won_by_the_host(visit, connect, await serve(clock=clock))
    await drop_out(bo, cy)
    clock.advance(3)
    await cy.ask("rematch")
    await expect(ada.result).to_contain_text("Cy would like a rematch. Bo is no longer here.")
    await expect(ada.name_plate(1)).to_contain_text("away")
    await audit(ada)
    await ada.press("Play without Bo")
    await cy.until(lambda: cy.snapshot.next_room)
    await cy.join(cy.snapshot.next_room)
    await cy.ask("ready")
    await ada.reaches("playing")
    await expect(ada.page.locator(".name-plate bdi")).to_have_text(["Ada", "Cy"])


async def test_a_rematch_that_somebody_accepts_and_never_comes_to_starts_without_them(serve, connect, visit):
    clock = ManualClock()
    ada, bo, cy = await won_by_the_host(visit, connect, await serve(clock=clock))
    for guest in (bo, cy):
        await guest.ask("rematch")
    await ada.press("Accept rematch")
    await cy.until(lambda: cy.snapshot.next_room)
    await cy.join(cy.snapshot.next_room)
    await cy.until(lambda: cy.snapshot.seats[0].ready)
    clock.advance(3)
    await cy.ask("ready")
    await ada.sees("Waiting for Bo to come to the table.")
    await ada.press("Play without Bo")
    await cy.until(lambda: cy.snapshot.next_room)
    await cy.join(cy.snapshot.next_room)
    await cy.ask("ready")
    await ada.reaches("playing")
    assert cy.snapshot.series == [1, 0]


async def test_an_offer_shows_while_the_result_is_put_aside(serve, connect, visit):
    ada, bo, _ = await won_by_the_host(visit, connect, await serve())
    await ada.press("See the table")
    await bo.ask("rematch")
    notice = ada.page.locator(".notice", has_text="Bo would like a rematch.")
    await notice.get_by_role("button").click()
    await bo.until(lambda: bo.snapshot.seats[0].rematch)
    await expect(notice).to_be_hidden()
    await ada.press("Result")
    await expect(ada.result).to_contain_text("Bo would like a rematch. Waiting for Cy.")


@pytest.mark.animated
async def test_an_offer_made_before_the_result_comes_up_shows_no_button_that_would_vanish(serve, connect, visit):
    ada, bo, _ = await won_by_the_host(visit, connect, await serve())
    await bo.ask("rematch")
    await ada.page.add_init_script(RECORD_NOTICES)
    await ada.page.reload()
    await expect(ada.result).to_be_visible()
    await expect(ada.result).to_contain_text("Bo would like a rematch.")
    assert not [text for text in await ada.page.evaluate("[...notices]") if "rematch" in text]


async def test_a_player_who_was_left_out_is_told_why_they_are_watching(serve, connect, visit):
    ada, bo, cy = await won_by_the_host(visit, connect, await serve())
    await ada.page.get_by_role("link", name="Watch the replay").click()
    await bo.until(lambda: bo.presence.away_since[0])
    await cy.ask("rematch")
    await bo.ask("rematch", without=[0])
    await bo.until(lambda: bo.snapshot.next_room)
    await ada.page.go_back()
    await ada.press("Go to the rematch")
    await expect(ada.toast).to_have_text("The others went on without you, so you are watching.")


async def test_a_player_who_watches_their_own_result_is_offered_the_seat_and_so_the_rematch(serve, connect, visit):
    ada, bo, _ = await won_by_the_host(visit, connect, await serve())
    await ada.page.goto(f"{ada.page.url}?watch")
    await bo.until(lambda: bo.presence.away_since[0])
    await bo.ask("rematch")
    await expect(ada.result.get_by_role("status")).to_have_text("Bo would like a rematch.")
    await ada.press("Play here")
    await ada.press("Accept rematch")
    await bo.until(lambda: bo.snapshot.seats[0].rematch)


async def test_the_first_link_is_one_step_from_the_fourth_rematch(serve, start_race, visit):
    node = await serve()
    ada, bo, _ = await start_race([node])
    first = ada.snapshot.room
    for _ in range(4):
        await bo.ask("resign")
        for racer in (ada, bo):
            await racer.ask("rematch")
        for racer in (ada, bo):
            await racer.until(lambda racer=racer: racer.snapshot.next_room)
            await racer.join(racer.snapshot.next_room)
            await racer.ask("ready")
        await bo.until(lambda: bo.snapshot.phase == "playing")
    late = await visit(f"{node.url}r/{first}")
    await late.press("Go to the rematch")
    await late.reaches("playing")
    assert late.page.url.endswith(bo.snapshot.room)


@pytest.mark.parametrize(
    ("seats", "sentence", "words"),
    [(2, ".series", [NAMES[0], "1", NAMES[1], "0"]), (3, ".lead p", [*NAMES[1:], "resigned"])],
)
async def test_names_that_are_written_from_the_right_keep_their_places(serve, connect, visit, seats, sentence, words):
    node = await serve()
    host, *guests = [await connect(node, name=name) for name in NAMES[:seats]]
    await begin_game(host, guests, "race", seats=seats)
    for guest in guests:
        await guest.ask("resign")
    watcher = await visit(f"{node.url}r/{host.snapshot.room}")
    await expect(watcher.result).to_be_visible()
    edges = await watcher.result.locator(sentence).evaluate(LEFT_EDGES, words)
    assert edges == sorted(edges)
