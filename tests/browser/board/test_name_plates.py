"""What a name plate says of a head start, an absence and a slow line."""

import re

import pytest
from playwright.async_api import expect

from harness.visitor import PHONE
from solitaire_protocol.commands import Options
from tests.browser.relay import Relay
from tests.browser.site.test_every_screen import audit
from tests.support.waiting import eventually

IS_ANYONE_THERE = 2**53 - 1
"""The id of the ping that follows a silence."""

COUNT_PINGS = """() => {
    Object.assign(window, { pings: [], answers: 0 });
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
        const command = JSON.parse(frame);
        if (command.type === "ping") {
            pings.push(command);
            const listening = new AbortController();
            this.addEventListener("message", ({ data }) => {
                if (JSON.parse(data).id !== command.id) return;
                answers++;
                listening.abort();
            }, { signal: listening.signal });
        }
        send.call(this, frame);
    };
}"""


@pytest.fixture
def meet(connect, visit):
    """Bo, a client, makes a race, and Ada takes the other seat at the page."""

    async def meet(node, url=None, socket=None, **terms):
        bo = await connect(node, name="Bo")
        await bo.create("race", deal=1, **terms)
        await bo.ask("ready")
        ada = await visit("about:blank", device=PHONE, socket=socket)
        await ada.page.clock.install()
        await ada.page.goto(f"{url or node.url}r/{bo.snapshot.room}")
        await ada.press("Take the seat")
        await expect(ada.button("Ready")).to_be_visible()
        await ada.page.evaluate(COUNT_PINGS)
        ada.seat = 1
        return ada, bo

    return meet


async def next_pings(player, count):
    """Skips the wait before each, and none of its time on the line."""

    def is_answered():
        return player.page.evaluate("answers === pings.length")

    for _ in range(count):
        await eventually(is_answered)
        await player.page.clock.fast_forward(3000)
    await eventually(is_answered)


async def test_a_head_start_shows_from_the_waiting_room_on(serve, meet):
    ada, _ = await meet(await serve(), handicap=[0, 7])
    plate = ada.name_plate(1)
    await expect(plate.get_by_role("img", name="Head start of 7")).to_have_text("+7")
    await expect(plate.get_by_role("meter")).to_have_attribute("aria-valuetext", "7, with a head start of 7")
    await expect(ada.name_plate(0).get_by_role("img")).to_have_count(0)
    await ada.press("Ready")
    await ada.reaches("playing")
    await expect(plate.locator(".score")).to_have_text("7")
    await audit(ada)


async def test_nobody_is_counted_out_in_a_pause_or_with_no_clock(serve, meet):
    node = await serve()
    for no_clock in (True, False):
        ada, bo = await meet(node, rules=Options(no_clock=no_clock))
        await ada.press("Ready")
        await ada.reaches("playing")
        if not no_clock:
            await bo.ask("pause")
        await bo.close()
        await expect(ada.name_plate(0).locator(".state")).to_have_text("away")


async def test_a_slow_line_shows_on_its_plate_until_it_mends(serve, meet, cleanup):
    node = await serve()
    relay = await cleanup.enter_async_context(Relay(node))
    ada, bo = await meet(node, relay.url)
    slow = ada.page.get_by_role("img", name="Slow connection")
    relay.delay = 0.4  # The server rounds down to 50 ms, so a delay of just 300 can read as 250.
    await next_pings(ada, 4)
    await expect(ada.name_plate(1).locator(slow)).to_have_text(re.compile(r"\d m?s$"))
    await bo.until(lambda: bo.presence.round_trips)
    assert bo.presence.round_trips[0] is None
    assert 300 <= bo.presence.round_trips[1] < 3000
    await audit(ada)
    relay.delay = 0
    await next_pings(ada, 6)
    await expect(slow).to_have_count(0)


async def test_no_ping_is_timed_in_solo_or_in_a_hidden_tab(serve, visit, meet):
    node = await serve()
    hidden, _ = await meet(node)
    await hidden.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }); pings.length = 0")
    alone = await visit("about:blank")
    await alone.page.clock.install()
    await alone.page.goto(f"{node.url}solo")
    await alone.reaches("playing")
    await alone.page.evaluate(COUNT_PINGS)
    for player in (hidden, alone):
        await player.page.clock.run_for(4000)
        assert [ping for ping in await player.page.evaluate("pings") if ping["id"] != IS_ANYONE_THERE] == []


async def test_an_older_node_is_told_a_round_trip_once_and_its_refusal_disturbs_nothing(serve, meet):
    def older_node(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda frame: server.send(frame.replace("round_trip", "unknown_field")))

    ada, _ = await meet(await serve(), socket=older_node)
    await next_pings(ada, 6)
    assert len([ping for ping in await ada.page.evaluate("pings") if "round_trip" in ping]) == 1
    await expect(ada.toast).to_be_empty()
    await ada.press("Ready")
    await ada.reaches("playing")
