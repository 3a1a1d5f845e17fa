"""A server that is newer than the page, and says things that the page has never heard of."""

import json
import re

import pytest
from playwright.async_api import expect

from harness.visitor import start_race

TOO_OLD = "This game needs a newer version of the page."


class Newer:
    """Puts an unknown value in each of these fields, and a message of an unknown type before every message."""

    def __init__(self, *fields):
        self.field = re.compile(rf'"({"|".join(fields)})":"\w+"')
        self.hellos = []

    def connect(self, socket):
        server = socket.connect_to_server()

        def from_page(text):
            if '"hello"' in text:
                self.hellos.append(json.loads(text))
            server.send(text)

        def from_server(text):
            socket.send(json.dumps({"type": "novel", "at": "the club"}))
            socket.send(self.field.sub(r'"\1":"novel"', text).replace('"offers":["', '"offers":["novel","'))

        socket.on_message(from_page)
        server.on_message(from_server)


@pytest.mark.parametrize("field", ["game", "mode", "kind", "gives", "builds"])
async def test_a_room_or_a_replay_that_cannot_be_drawn_says_so(serve, connect, visit, field):
    node = await serve()
    client = await connect(node)
    room = (await client.create("solo")).room
    await client.ask("resign")
    player = await visit("about:blank", socket=Newer(field).connect)
    for path in ("r", "replay"):
        await player.page.goto(f"{node.url}{path}/{room}")
        await player.sees(TOO_OLD)


@pytest.mark.parametrize("field", ["game", "mode"])
async def test_lists_leave_out_a_game_that_cannot_be_opened_and_still_count_a_finished_one(
    serve, connect, visit, field
):
    node, newer = await serve(), Newer(field)
    client = await connect(node, name="Ada")
    for last in ("resign", "draw"):
        await client.create("solo", listed=True)
        await client.ask("draw")
        await client.ask(last)
    player = await visit(f"{node.url}stats#token={client.welcome.token}", socket=newer.connect)
    await player.sees("The games of Ada")
    for path, words in [("games", "A newer kind"), ("watch", "No games just now"), ("watch/best", "Nobody is playing")]:
        await player.page.goto(node.url + path)
        await player.sees(words)
    await player.page.goto(node.url)
    await player.press("Play solo")  # It waits for the unfinished games, and would ask before giving one up.
    await player.sees(TOO_OLD)
    assert {hello["protocol"] for hello in newer.hellos} == {2}


async def test_a_race_is_played_through_unknown_actions_reactions_and_reasons(serve, visit):
    newer = Newer("action", "reaction", "reason", "source", "scoring")
    ada, grace = await start_race(lambda url: visit(url, socket=newer.connect), await serve())
    await grace.press("React")
    await grace.press("Good luck!")
    await grace.play(["draw"])
    await expect(ada.cards_in("1.waste")).to_have_count(1)
    await expect(ada.name_plate(1).locator(".bubble")).to_be_empty()
    await grace.press("Resign")
    await grace.press("Resign")
    await expect(ada.result.locator(".lead")).to_have_text("You win!")


async def test_an_unknown_phase_still_shows_the_table_and_an_unknown_bot_is_a_bot(serve, visit):
    player = await visit((await serve()).url, socket=Newer("bot").connect)
    await player.press("Easy bot")
    await player.reaches("playing")
    await expect(player.name_plate(1).locator(".state")).to_have_text("bot")
    watcher = await visit(player.page.url, socket=Newer("phase").connect)
    await watcher.reaches("novel")
    await expect(watcher.cards_in("0.t0")).to_have_count(1)


async def test_an_unknown_verdict_hint_or_code_is_still_told(serve, visit):
    node, newer = await serve(), Newer("position", "code", 'kind(?=":"move")')  # A hint's kind, and not a pile's.
    player = await visit(f"{node.url}solo?deal=1", socket=newer.connect)
    await player.press("Hint")
    await player.press("Show the hint")
    await expect(player.page.locator(".hint")).to_contain_text("4 of clubs")
    await player.press("Can I win?")
    await expect(player.page.locator(".verdict")).to_contain_text("The solver could not tell.")
    await player.page.goto(f"{node.url}r/K7QM2X")
    await player.sees("There is no room K7QM2X.")


async def test_a_club_that_has_saved_an_unknown_game_still_shows_its_page(serve, connect, visit):
    node = await serve()
    founder = await connect(node, name="Ada")
    club = await founder.ask("create_club", name="Sundays")
    member = await visit(f"{node.url}stats#token={founder.welcome.token}", socket=Newer("game").connect)
    await member.sees("The games of Ada")
    await member.page.goto(f"{node.url}c/{club.code}")
    await member.sees("Race · novel")
    await member.press("Change the rules")
    await expect(member.page.get_by_role("dialog")).to_be_visible()
