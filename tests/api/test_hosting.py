"""The host changes a waiting room, with the others on another node; and what the room says of connections."""

import json

import pytest
from websockets.asyncio.client import connect as open_socket

from tests.support.clients import agree, refusal


@pytest.fixture
async def waiting(serve_pair, connect):
    """Ada's race of four, with Bo, Cy and a spectator on the last node."""
    first, last = await serve_pair()
    ada, bo, cy, watcher = [
        await connect(node, name=name) for node, name in zip([first, *[last] * 3], "ABCW", strict=True)
    ]
    room = (await ada.create("race", seats=4, handicap=[0, 1, 2, 3])).room
    for guest, role in [(bo, "player"), (cy, "player"), (watcher, "spectator")]:
        await guest.join(room, role)
    await cy.ask("ready")
    return ada, bo, cy, watcher


async def test_a_guest_is_removed_and_the_rest_start_short_handed_at_another_game(waiting):
    ada, bo, cy, watcher = waiting
    assert (await refusal(bo.ask("unseat", player=cy.welcome.player))).key == "refusal-only-host"
    assert (await refusal(ada.ask("unseat", player=ada.welcome.player))).key == "refusal-not-a-guest"
    assert (await refusal(ada.ask("configure", mode="turns"))).key == "refusal-option-seats-taken"

    await ada.ask("unseat", player=bo.welcome.player)
    await bo.until(lambda: bo.snapshot.seat is None)
    assert (bo.snapshot.removed, bo.errors) == ([bo.welcome.player], [])
    assert (await refusal(bo.join(ada.snapshot.room))).key == "refusal-removed"
    await cy.until(lambda: not cy.snapshot.seats[2].ready)

    await cy.ask("ready")
    changed = await ada.ask("configure", mode="turns", rules={"draw": 3}, match={"wins": 3})
    await agree(ada, bo, cy, watcher)
    assert (cy.snapshot.seat, changed.scores, changed.match.wins, watcher.snapshot.rules.draw) == (1, [0, 2], 3, 3)
    assert [(seat.name, seat.ready) for seat in changed.seats] == [("A", False), ("C", False)]

    for player in (ada, cy):
        await player.ask("ready")
    await cy.until(lambda: cy.snapshot.phase == "playing")
    assert (await refusal(ada.ask("configure", match=None))).key == "refusal-already-started"
    await cy.ask("resign")
    replay = (await watcher.ask("replay", room=changed.room)).replay
    assert (replay.mode, replay.first_scores, len(replay.seeds), replay.result.winners) == ("turns", [0, 2], 2, [0])


async def test_a_bots_seat_goes_to_another_level_which_plays_on_after_a_pause(serve, connect):
    ada = await connect(await serve())
    await ada.create("race")
    await ada.ask("add_bot", level="easy")
    await ada.ask("unseat", player="bot_1")
    await ada.ask("add_bot", level="hard")
    await ada.ask("configure", handicap=[9, 0])
    await ada.ask("ready")
    await ada.until(lambda: ada.snapshot.phase == "playing")
    await ada.ask("pause", paused=True)
    moves = ada.snapshot.moves
    assert (await ada.ask("pause", paused=False)).action == "resume"
    await ada.until(lambda: ada.snapshot.moves > moves)
    assert (ada.snapshot.seats[1].name, ada.snapshot.scores[0]) == ("Hard bot", 9)


async def test_a_rival_on_protocol_1_is_not_waited_for_to_end_a_pause(serve_pair, connect):
    first, last = await serve_pair()
    ada = await connect(first)
    room = (await ada.create("race")).room
    await ada.ask("ready")
    async with open_socket(last.ws_url) as old:
        await old.send(json.dumps({"type": "hello", "protocol": 1}))
        await old.send(json.dumps({"type": "join", "id": 1, "room": room, "role": "player"}))
        await old.send(json.dumps({"type": "ready", "id": 2}))
        await ada.until(lambda: ada.snapshot.phase == "playing")
        await ada.ask("pause", paused=True)
        assert (await refusal(ada.ask("draw"))).code == "not_playing"
        await ada.ask("pause", paused=False)
        await ada.until(lambda: not ada.snapshot.clock.pause)
        assert ada.presence.away_since == [None, None]


async def test_a_round_trip_is_shown_to_the_room_only_while_it_is_poor(serve_pair, start_race):
    ada, bo, watcher = await start_race(await serve_pair())
    await watcher.ask("ping", round_trip=900)
    await ada.ask("ping", round_trip=249)
    await bo.ask("ping", round_trip=420)
    await ada.until(lambda: ada.presence.round_trips == [None, 400])
    await bo.ask("ping", round_trip=30)
    await ada.until(lambda: ada.presence.round_trips == [])


async def test_the_frames_of_a_match_and_a_club_have_the_fields_that_a_plain_program_reads(serve, connect):
    node = await serve()
    bo = await connect(node)
    async with open_socket(node.ws_url) as socket:

        async def first(wanted, **command):
            if command:
                await socket.send(json.dumps(command))
            while not wanted(frame := json.loads(await socket.recv())):
                pass
            return frame

        await first(lambda frame: frame["type"] == "welcome", type="hello", protocol=2)
        club = await first(lambda frame: frame.get("id") == 1, type="create_club", id=1, name="Sundays")
        game = {"mode": "race", "club": club["code"], "match": {"wins": 2}}
        room = await first(lambda frame: frame.get("id") == 2, type="create", id=2, **game)
        assert "id" not in await first(lambda frame: frame["type"] == "club" and frame["room"] == room["room"])
        await bo.join(room["room"])
        await bo.ask("ready")
        await first(lambda frame: frame.get("phase") == "playing", type="ready", id=3)
        ending = await first(lambda frame: frame.get("result"), type="resign", id=4)
    assert (ending["match"]["totals"], ending["match"]["winners"]) == ([0, 1], None)
