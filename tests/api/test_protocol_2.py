"""Keys and parameters beside the English, and a client that tolerates what it does not know."""

import json
from typing import get_args

import pytest
from pydantic import ValidationError
from websockets.asyncio.server import serve as serve_socket

from harness.offline_room import OfflineRoom
from solitaire_protocol.client import Client
from solitaire_protocol.commands import Command, Hello
from solitaire_protocol.messages import MESSAGE
from solitaire_server.api.handlers import HANDLERS
from solitaire_server.rooms import view
from tests.support.clients import refusal

WELCOME = {"type": "welcome", "player": "p", "token": "t", "name": "Ada"}


@pytest.fixture
def scripted(cleanup):
    """A client of a server that answers each frame with the next of some messages."""

    async def scripted(*answers):
        heard = []

        async def answer(socket):
            for messages in answers:
                heard.append(json.loads(await socket.recv()))
                for message in messages:
                    await socket.send(json.dumps(message))
            await socket.wait_closed()

        server = await cleanup.enter_async_context(serve_socket(answer, "127.0.0.1", 0))
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        return await cleanup.enter_async_context(Client(url)), heard

    return scripted


def test_every_command_has_a_handler():
    assert HANDLERS.keys() == set(get_args(Command)) - {Hello}


async def test_a_refusal_an_error_and_a_hint_carry_a_key_and_parameters(serve, connect):
    ada = await connect(await serve())
    await ada.create("solo", deal=2)
    refused = await refusal(ada.move("5D0", "f"))
    assert (refused.key, refused.params) == ("refusal-needs-card", {"card": "5D0", "rank": 4, "suit": "D"})
    assert refused.message == "The 5 of diamonds needs the 4 of diamonds."

    refused = await refusal(ada.create("race", rules={"game": "spider"}))
    assert (refused.key, refused.params) == ("refusal-option-solo-only", {"game": "spider", "field": "rules.game"})

    await ada.socket.send("[1]")
    hint = (await ada.ask("hint")).hint
    assert (hint.key, hint.params) == ("hint-turns-card", {"card": hint.move.card})
    assert hint.reason.endswith(" turns a hidden card.")
    assert [(error.key, error.params) for error in ada.errors] == [("refusal-not-an-object", {})]


async def test_the_client_follows_a_room_whose_values_it_does_not_know(scripted):
    game = OfflineRoom()
    snapshot = view.snapshot(game.room, 0, game.now, answering=1).model_dump(mode="json")
    snapshot |= {"mode": "relay", "source": "league", "rules": snapshot["rules"] | {"game": "golf", "draw": 2}}
    ending = {"type": "event", "seq": 2, "at": 0, "action": "shout", "result": {"winners": [], "reason": "rain"}}
    refused = {"type": "refused", "id": 2, "code": "banned", "message": "No.", "key": "new", "params": {"days": 3}}
    client, heard = await scripted([WELCOME], [{"type": "weather"}, snapshot], [ending, refused])
    assert (await client.join("K7QM2X")).rules.game == "golf"
    why = await refusal(client.ask("draw"))
    assert (why.code, why.params, client.snapshot.result.reason) == ("banned", {"days": 3}, "rain")
    assert heard[0]["protocol"] == 2
    with pytest.raises(ValidationError):  # What the server validates stays strict.
        MESSAGE.validate_python(snapshot)


def test_every_enumerated_field_of_every_message_is_open():
    def closed(schema, path=()):
        if isinstance(schema, list):
            return [found for part in schema for found in closed(part, path)]
        if not isinstance(schema, dict) or schema.get("type") == "function-wrap":
            return []
        if schema.get("type") == "literal":
            return [path]
        parts = ((name, part) for name, part in schema.items() if name not in ("type", "metadata"))
        return [found for name, part in parts for found in closed(part, (*path, name))]

    assert closed(MESSAGE.core_schema) == []


async def test_the_client_falls_back_on_a_server_that_knows_only_protocol_1(scripted):
    error = {"type": "error", "code": "bad_message", "message": "protocol: Input should be 1."}
    client, heard = await scripted([error], [WELCOME])
    assert (client.welcome.name, [hello["protocol"] for hello in heard]) == ("Ada", [2, 1])
