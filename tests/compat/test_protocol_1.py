"""A connection that says protocol 1 is sent only what the released client accepts."""

import asyncio
from typing import get_args

import pytest

from harness.winning_lines import FAMILY, SHORTEST, play_line
from solitaire_protocol.messages import Action, Message
from solitaire_protocol.table import GameName, Mode, Reason
from solitaire_protocol.versions import PROTOCOL_1
from tests.simulation.world import simulate
from tests.support.clients import begin_game, refusal
from tests.support.clock import ManualClock
from tests.support.waiting import eventually


@pytest.fixture
def heard():
    return []


@pytest.fixture
def old_client(released, cleanup, heard, monkeypatch):
    """The released client. Each frame must fit its models, even a type of frame that it would pass over."""

    def parse(frame):
        heard.append(message := released.messages.MESSAGE.validate_json(frame))
        return message

    monkeypatch.setattr(released.client, "_parse", parse)
    # For the helpers that other tests share.
    monkeypatch.setattr(released.client.Client, "snapshot", property(lambda client: client.table), raising=False)

    async def old_client(node, **hello):
        client = await cleanup.enter_async_context(released.client.Client(node.ws_url, **hello))
        heard.append(client.welcome)
        return client

    return old_client


async def play_solo_games(ada):
    for game in FAMILY.values():
        await ada.create("solo", deal=game["deal"], rules=game["rules"], listed=True)
        await ada.ask("hint")
        await play_line(ada, game["moves"])
        await ada.ask("replay", room=ada.table.room)
    await ada.create("solo", deal=SHORTEST["deal"], rules={"draw": SHORTEST["draw"]})
    await ada.ask("assess")
    await ada.ask("publish")
    for step in SHORTEST["moves"]:
        if "finish" not in ada.table.offers:
            await play_line(ada, [step])
    await ada.ask("finish")


async def leave_a_watched_solo_game(ada, bo):
    await ada.create("solo")
    await ada.ask("draw")
    await bo.join(ada.table.room, "spectator")
    await ada.create("solo")
    await bo.until(lambda: bo.table.clock.since is None)


async def let_a_guest_lose_their_seat(ada, bo, clock):
    await bo.join((await ada.create("race")).room)
    await ada.until(lambda: ada.table.seats[1])
    await bo.create("solo")
    await eventually(lambda: clock.advance(5) or not ada.table.seats[1])


async def claim_a_race(ada, bo, clock):
    await begin_game(ada, [bo], "race")
    await bo.create("solo")
    await ada.until(lambda: any(ada.presence.away_since))
    clock.advance(60)
    await ada.ask("claim")


async def let_a_race_stall(ada, bo, clock):
    await begin_game(ada, [bo], "race")
    await eventually(lambda: clock.advance(5) or ada.table.result)


async def let_turns_run_out(ada, bo, clock):
    await begin_game(ada, [bo], "turns", listed=True)

    async def is_listed():
        clock.advance(1)
        return (await ada.ask("watch")).rooms

    await eventually(is_listed)
    await eventually(lambda: clock.advance(5) or ada.table.result)


async def let_a_quick_match_be_called_off(ada, bo, clock, heard):
    for player in (ada, bo):
        await player.ask("seek")
    await ada.join(await eventually(lambda: next((each.room for each in heard if each.type == "matched"), None)))
    await eventually(lambda: clock.advance(1) or ada.table.result)


async def test_the_released_models_accept_every_kind_of_frame(serve, old_client, heard, released):
    """When the server gains a message, action, game, mode or reason, play it here or say why it is never sent."""
    node = await serve(clock := ManualClock())
    ada, bo = await old_client(node), await old_client(node)
    await play_solo_games(ada)
    await leave_a_watched_solo_game(ada, bo)
    await let_a_guest_lose_their_seat(ada, bo, clock)
    await claim_a_race(ada, bo, clock)
    await let_a_race_stall(ada, bo, clock)
    await let_turns_run_out(ada, bo, clock)
    await let_a_quick_match_be_called_off(ada, bo, clock, heard)
    await ada.create("race", seats=4, bot="easy")
    await ada.socket.send("not JSON")
    for question in ("statistics", "history", "daily", "leaders", "ping", "forget"):
        await ada.ask(question)

    def hear(line):
        _, is_sent, frame = line.partition(" <")
        if is_sent:
            heard.append(released.messages.MESSAGE.validate_json(frame))

    for seed in range(40):  # The simulation's clients say protocol 1, and meet outages and claims.
        await asyncio.to_thread(simulate, seed, hear)

    events, snapshots = ([each for each in heard if each.type == kind] for kind in ("event", "snapshot"))
    answers_to_newer_commands = {"Renamed", "Reported", "Placing", "Club", "Clubs", "ClubClosed", "HeadToHead"}
    answers_to_newer_commands |= {"Tournament", "TournamentResults", "Tournaments", "Reviewed", "RaceTrend"}
    kinds = {kind.__name__ for kind in get_args(Message)} - answers_to_newer_commands - {"QueueSize"}  # Protocol 2's.
    assert {type(each).__name__ for each in heard} == kinds
    assert {event.action for event in events} == set(get_args(Action)) - {"create"}  # A snapshot answers that.
    assert {event.result.reason for event in events if event.result} == set(get_args(Reason))
    assert {snapshot.rules.game for snapshot in snapshots} == set(get_args(GameName)) - {"nerts"}  # It is refused.
    assert {snapshot.mode for snapshot in snapshots} == set(get_args(Mode))


def test_the_server_knows_which_values_the_released_models_have(released):
    values = {}
    for name, model in released.messages.MESSAGE.json_schema()["$defs"].items():
        if name not in ("Event", "Hint"):
            for field, schema in model.get("properties", {}).items():
                for choice in schema.get("anyOf", [schema]):
                    values.setdefault(field, set()).update(choice.get("enum", []), [choice.get("const")])
    assert {field: values[field] - {None} for field in PROTOCOL_1} == PROTOCOL_1


async def test_a_game_that_protocol_1_lacks_is_left_out_of_lists_and_refused(
    serve, connect, old_client, released, monkeypatch
):
    monkeypatch.setitem(PROTOCOL_1, "game", PROTOCOL_1["game"] - {"canfield"})
    node, rooms = await serve(), {}
    token = (await connect(node)).welcome.token
    for game in ("spider", "canfield"):
        for state in ("finished", "live"):
            new = await connect(node, token=token)
            rooms[game, state] = (await new.create("solo", rules={"game": game}, listed=True)).room
            await new.ask("draw")
            if state == "finished":
                await new.ask("resign")

    async def lists(client):
        statistics, history, live = [await client.ask(name) for name in ("statistics", "history", "watch")]
        listed = statistics.solo, statistics.unfinished, history.games, live.rooms
        return [sorted(item.rules.game for item in items) for items in listed]

    async def all_are_listed():
        return await lists(new) == [["canfield", "spider"]] * 4

    await eventually(all_are_listed)
    old = await old_client(node, token=token)
    assert await lists(old) == [["spider"]] * 4

    await old.join(rooms["spider", "live"])
    for asking in (
        old.join(rooms["canfield", "live"]),
        old.join(rooms["canfield", "live"], "spectator"),
        old.create("solo", rules={"game": "canfield"}),
        old.ask("replay", room=rooms["canfield", "finished"]),
    ):
        with pytest.raises(released.messages.Refusal, match="protocol 1 cannot describe"):
            await asking
    await old.ask("draw")
    await new.ask("draw")  # The refused join has not taken its seat.
    assert old.table.room == rooms["spider", "live"]


async def test_the_released_client_serves_a_player_of_nerts_while_a_game_of_it_is_listed(
    serve, connect, old_client, released
):
    node, nerts = await serve(), {"rules": {"game": "nerts"}, "seats": 6, "bot": "easy", "listed": True}
    ada, bo = await connect(node), await connect(node)
    await begin_game(ada, [bo], "race")
    await ada.ask("resign")
    await begin_game(ada, [bo], "race", rules=nerts["rules"], match={"points": 100})
    await bo.ask("resign")
    played = ada.snapshot.room
    await begin_game(ada, [], "race", **nerts)
    await bo.create("solo", listed=True)

    async def lists(client):
        statistics, history, live = [await client.ask(name) for name in ("statistics", "history", "watch")]
        listed = statistics.unfinished, history.games, live.rooms
        return statistics.races.played, *(sorted(item.rules.game for item in items) for items in listed)

    async def all_are_listed():
        return await lists(ada) == (2, ["nerts"], ["klondike", "nerts"], ["klondike", "nerts"])

    await eventually(all_are_listed)
    old = await old_client(node, token=ada.welcome.token)
    assert await lists(old) == (2, [], ["klondike"], ["klondike"])
    for asking in (old.join(ada.snapshot.room), old.ask("replay", room=played)):
        with pytest.raises(released.messages.Refusal, match="protocol 1 cannot describe"):
            await asking


async def test_a_host_changes_to_nerts_only_without_a_released_player_and_a_released_spectator_is_told(
    serve, connect, old_client, heard
):
    node = await serve()
    host, guest, watcher = await connect(node), await old_client(node, name="Bo"), await old_client(node)
    room = (await host.create("race")).room
    await guest.join(room)
    await watcher.join(room, "spectator")
    await host.until(lambda: host.presence.spectators == 1)
    refused = await refusal(host.ask("configure", rules={"game": "nerts"}))
    assert refused.message == "Bo cannot play Nerts with their older page or program."
    await guest.create("solo")
    await host.until(lambda: host.presence.away_since[1])
    assert (await host.ask("configure", rules={"game": "nerts"}, seats=6)).rules.game == "nerts"
    error = await eventually(lambda: next((each for each in heard if each.type == "error"), None))
    assert "protocol 1 cannot describe" in error.message
    assert (await watcher.ask("watch")).rooms == []
