"""Every screen, twice. In a pseudo-locale, whatever a player sees or hears must come from the catalogue. In German,
whose words are the longest, it must all fit on the narrowest phone.
"""

import json
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from harness.tcp_relay import TcpRelay
from harness.visitor import start_race
from harness.winning_lines import FAMILY, SHORTEST, follow_solver, play_line
from solitaire_server.players import names
from tests.browser.multiplayer.test_turns_and_larger_races import open_table, seat_guest
from tests.browser.pseudo_locale import PseudoLocale
from tests.browser.scripted_sockets import OfflineServer
from tests.browser.site.test_routes import PATHS
from tests.browser.translated import WIDEST_GUEST, Translated
from tests.support.clients import begin_game
from tests.support.clock import ManualClock
from tests.support.positions import position
from tests.support.tournaments import begin, hold
from tests.support.waiting import eventually

PLANT = """() => {
    const note = document.querySelector("main").appendChild(document.createElement("p"));
    note.textContent = "Gone at once";
    note.title = "A tooltip";
    note.remove();
}"""


@pytest.fixture(params=["pseudo", "de"])
def tour(request, visit, monkeypatch):
    """In place of `visit`, for the tests that go through the screens."""
    if request.param == "de":
        monkeypatch.setattr(names, "QUALITIES", [WIDEST_GUEST["quality"]])
        monkeypatch.setattr(names, "ANIMALS", [WIDEST_GUEST["animal"]])
        yield (german := Translated(visit, "de"))
        assert not german.faults, "\n".join(sorted(german.faults))
    else:
        yield (pseudo := PseudoLocale(visit))
        assert pseudo.outside_the_catalogue() == []


async def open_dialogs(player, *labels):
    for label in labels:
        await player.press(label)
        await player.press("Close")


async def follow(player, name):
    await player.page.get_by_role("link", name=name).first.click()


async def test_a_planted_literal_is_caught_however_briefly_it_shows(serve, visit):
    locale = PseudoLocale(visit)
    player = await locale((await serve()).url)
    await player.sees("Race a friend")
    await player.page.evaluate(PLANT)

    async def caught():
        return locale.outside_the_catalogue() == ["A tooltip", "Gone at once"]

    await eventually(caught)


async def test_every_route_as_a_newcomer_finds_it(serve, tour):
    node = await serve()
    player = await tour(node.url)
    await open_dialogs(
        player, "Solo options", "Settings", "Club or tournament", "Turns, or 3\N{NON-BREAKING HYPHEN}4 players"
    )
    await player.fill("Deal number", "0")
    await player.fill("Room code", "oops")
    await player.press("Join or watch")
    await player.sees("A room code has")
    settled = {
        "": "Race a friend",
        "solo": "Tap a card",
        "r/:code": "There is no room",
        "c/:code": "There is no such club",
        "tournaments": "Everyone scans one code",
        "t/:code/wall": "There is no such tournament",
        "t/:code": "There is no such tournament",
        "more": "Play Spider",
        "daily": "Nobody is on the list yet.",
        "quick": "Looking for an opponent",
        "watch": "No games just now",
        "watch/best": "Nobody is playing",
        "leaders": "Nobody is rated yet",
        "learn": "Lesson 1 of",
        "stats": "No games yet",
        "games": "0 finished games",
        "replay/:code": "There is no room",
    }
    assert list(settled) == await player.page.evaluate(PATHS)
    for path, words in (settled | {"solo?draw=2": "In a link", "stats#token=0": "does not know"}).items():
        await player.page.goto(node.url + path.replace(":code", "K7QM2X"))
        await player.shows(words)


async def test_learning(serve, tour):
    player = await tour(f"{(await serve()).url}learn")
    await player.page.get_by_role("application").focus()
    await player.type("2 3 4 0 2 0 2 0")
    for _ in range(4):
        await player.press("Next lesson")
    for game in ("Spider", "FreeCell", "Pyramid", "Canfield"):
        await follow(player, game)
        await player.sees(f"How to play {game}")
        await follow(player, "Learn")


async def test_solo_with_hints_the_solver_and_a_review(serve, tour):
    player = await tour(f"{(await serve()).url}solo?deal=1&passes=1")
    await player.reaches("playing")
    await open_dialogs(player, "Share deal #1", "Invite spectators", "List the keys")
    await player.type("1 0 2 Escape w s h")
    await player.press("Show the hint")
    await expect(player.page.locator(".hint")).to_be_visible()
    await player.press("Can I win?")
    await expect(player.button("Show me")).to_be_visible()
    await player.play(["4C>t0", *["draw"] * 25])
    await player.piles()
    await player.press("Undo")
    await player.piles()
    await player.press("Can I win?")
    await expect(player.button("Go back there")).to_be_visible()
    await open_dialogs(player, "Restart")
    await player.press("New deal")
    await player.press("Give up and see the review")
    await player.shows("It was lost at move")
    dead = await OfflineServer(position(t0="?? 5D", stock="5C")).open(serve, tour)
    await dead.click("stock")
    await dead.shows("no useful moves")


async def test_solo_with_no_connection(serve, tour):
    async with TcpRelay(urlsplit((await serve()).url).port) as link:
        player = await tour(f"http://127.0.0.1:{link.port}/", cut_off=True)
        await player.press("Play solo")
        await player.room_link()
        await player.play(["draw"])
        await player.piles()
        link.refuse()
        await player.shows("You can play on")
        await follow(player, "Home")
        await player.shows("Continue your game")
        await player.page.get_by_role("link", name="Leaders").click(force=True)
        await player.sees("That needs the server")


async def test_the_other_games(serve, connect, tour):
    node = await serve()
    player = await tour(node.url)
    for game in ("spider", "freecell", "pyramid", "canfield"):
        await player.page.goto(f"{node.url}solo?game={game}&deal=5")
        await player.reaches("playing")
        await player.type("Space 1 2 s")
        await open_dialogs(player, "List the keys")
    await player.page.goto(f"{node.url}more")
    await player.shows("Continue")
    await open_dialogs(player, "Play Spider")
    winner = await connect(node, name="Ada")
    for game in (FAMILY["spider-1"], FAMILY["pyramid-strict"]):
        room = (await winner.create("solo", rules=game["rules"], deal=game["deal"])).room
        await play_line(winner, game["moves"])
        await player.page.goto(f"{node.url}r/{room}")
        await player.shows("Ada wins")


async def test_a_race_from_the_invitation_to_its_replay(serve, tour):
    clock = ManualClock()
    node = await serve(clock=clock)
    ada, grace = await start_race(tour, node, deal=SHORTEST["deal"])
    await tour(ada.page.url)
    await ada.sees("1 watching")
    await grace.press("React")
    await grace.press("Good luck!")
    await grace.press("I\N{RIGHT SINGLE QUOTATION MARK}m stuck")
    await ada.play(["AD>f"])
    await grace.shows("Ada played")
    await tour(grace.page.url, beside=grace)
    await grace.press("Play here")
    await grace.piles()
    await follow(grace, "Home")
    await grace.sees("Back to your race")
    await ada.shows("away")
    clock.advance(110)
    await ada.shows("Nobody is making progress.")
    await open_dialogs(ada, "Resign")
    await ada.press("Claim the win")
    await ada.press("Rematch")
    await expect(ada.button("Withdraw offer")).to_be_visible()
    await follow(ada, "Watch the replay")
    await ada.page.get_by_role("switch").click()
    await ada.type("End")
    await open_dialogs(ada, "Share and verify")


async def test_a_countdown_turns_and_a_lost_connection(serve, connect, tour):
    clock = ManualClock()
    node = await serve(clock=clock, countdown=3)
    ada = await open_table(tour, node, "Turns", "None")
    await open_dialogs(ada, "QR code", "Change the game")
    await ada.press("Copy")
    await seat_guest(connect, node, ada, "Grace")
    await ada.press("Ready")
    await ada.reaches("countdown")
    clock.advance(3)
    await ada.press("End turn")
    await ada.play(["draw"])
    await ada.shows("It is not your turn.")
    clock.advance(90)
    await ada.shows("time ran out")
    await ada.page.route_web_socket("**/ws", lambda socket: socket.close())
    await ada.page.reload()
    await ada.shows("No connection.")


async def test_a_match_at_nerts_with_a_pause_a_report_and_a_review(serve, connect, tour):
    node = await serve(clock=ManualClock())
    ada, other = await connect(node, name="Ada"), await connect(node)
    await ada.create("race", rules={"game": "nerts"}, seats=4, bot="medium", bots=1, match={"points": 50}, listed=True)
    await other.join(ada.snapshot.room)
    guest = await tour(f"{node.url}r/{ada.snapshot.room}")
    await guest.press("Take the seat")
    await guest.press("Ready")
    for client in (ada, other):
        await client.ask("ready")
    await guest.reaches("playing")
    watcher = await tour(f"{node.url}watch")
    await watcher.shows("Ada")
    await open_dialogs(watcher, "Report a player")
    await guest.press("Pause")
    await guest.press("Go on")
    for client in (ada, other):
        await client.ask("resign")
    await guest.press("Resign")
    await guest.press("Resign")
    await guest.shows("Score sheet")
    await follow(guest, "Race review")
    await guest.shows("Moves a minute")


async def test_a_quick_match_and_the_lists_that_it_fills(serve, connect, tour):
    node = await serve(clock=ManualClock())
    ada, grace = [await tour(f"{node.url}quick") for _ in range(2)]
    await grace.reaches("playing")
    watcher = await tour(f"{node.url}watch")
    await follow(watcher, "Watch the best game")
    await watcher.reaches("playing")
    for racer in (ada, grace):
        await racer.reaches("playing")
        await racer.type("Space " * 5)
        await racer.piles()
    await follow(ada, "Home")
    await ada.press("Keep playing")
    await grace.press("Resign")
    await grace.press("Resign")
    await watcher.shows("Next game in")
    await ada.shows("Your rating:")
    await follow(ada, "Watch the replay")
    await open_dialogs(ada, "Share and verify")

    alone = await connect(node, token=await ada.page.evaluate("localStorage['solitaire.token']"))
    scout = await connect(node)
    for client in (scout, alone):
        await client.create("solo", daily="today")
    await follow_solver(alone, (await scout.ask("assess")).assessment.line)
    for path, words in [
        (f"r/{alone.snapshot.room}", "You win!"),
        ("daily", "Play again"),
        ("leaders", "(you)"),
        ("games", "2 finished games"),
        ("stats", "Best streak"),
    ]:
        await ada.page.goto(node.url + path)
        await ada.shows(words)
    await open_dialogs(ada, "Use on another device", "Delete")


async def test_a_club_from_a_result_to_its_end(serve, connect, tour):
    node = await serve()
    bo, other_bo = [await connect(node, name="Bo") for _ in range(2)]
    ada = await open_table(tour, node, "Turns", "None")
    await bo.join(ada.page.url, "player")
    await bo.ask("ready")
    await ada.press("Ready")
    await ada.reaches("playing")
    await bo.ask("resign")
    await ada.press("Make a club")
    await ada.shows("Ada leads by 1")
    await open_dialogs(ada, "Change the rules", "QR code")
    await ada.press("Manage")
    for tool in ("Remove", "Make founder", "Change the link", "Leave the club"):
        await open_dialogs(ada, tool)
    await ada.press("Rename")
    await ada.shows("The name is saved.")
    code = ada.page.url[-6:]
    grace = await tour(ada.page.url)
    await grace.shows("You are not a member.")
    for member in (bo, other_bo):
        await member.ask("join_club", code=code)
    await ada.hide_tab()
    await begin_game(bo, [other_bo], "turns", club=code, rules={"no_clock": True}, match={"wins": 2}, handicap=[0, 3])
    await ada.shows("turn")
    await bo.ask("resign")
    await ada.shows("Between rounds")
    await ada.press("Start a game")
    await ada.shows("been called")
    await bo.create("race", club=code)
    await ada.shows("is waiting to play")
    await follow(ada, "Home")
    await ada.shows("is waiting to play")


async def test_a_tournament_on_its_page_and_its_wall(serve, connect, tour):
    node = await serve()
    code = await hold(org := await connect(node), bo := await connect(node, name="Bo"), name="Ada", start=False)
    ada, wall = await tour(f"{node.url}t/{code}#key={org.tournament.key}"), await tour(f"{node.url}t/{code}/wall")
    await open_dialogs(ada, "Private link", "Add a bot", "End it")
    await ada.fill("Your name", "Ada")
    await ada.press("Play too")
    await ada.shows("You are in.")
    await ada.press("Start the tournament")
    await begin(bo)
    await wall.shows("1 game in progress")
    await org.ask("end_tournament", code=code)
    await bo.ask("resign")
    await ada.press("Standings")
    for screen in (ada, wall):
        await screen.shows("0 cards up")


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ({"key": "refusal-no-such-room", "params": {"room": "ABCDEF"}}, "There is no room ABCDEF."),
        ({"key": "refusal-no-such-room", "params": {"renamed": "ABCDEF"}}, "In English."),
        ({"key": "refusal-from-a-newer-server", "params": {}}, "In English."),
        ({"key": "", "params": {}}, "In English."),
    ],
)
async def test_a_refusal_is_worded_from_its_key_or_else_is_the_servers_english(serve, visit, phrase, words):
    def refuse(socket):
        socket.send(json.dumps({"type": "error", "code": "no_such_room", "message": "In English."} | phrase))

    player = await visit(f"{(await serve()).url}r/K7QM2X", socket=refuse)
    await player.sees(words)
