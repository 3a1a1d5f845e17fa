"""A client's side of the room in benchmarks/colyseus: Colyseus's matchmaking, and its MessagePack frames."""

import json
from typing import Any

from msgspec import msgpack
from websockets.frames import Frame, Opcode

from benchmarks.load.client import LoadClient, Wire
from benchmarks.load.races import Race
from benchmarks.load.scripts import Script
from harness.http import Conversation
from harness.programs import ROOT

SERVER = ROOT / "benchmarks" / "colyseus" / "server.js"
JOIN_ROOM, PING, ROOM_DATA = bytes([10]), bytes([18]), bytes([13])
"""The first byte of a frame."""


def _binary(data: bytes) -> bytes:
    return Frame(Opcode.BINARY, data).serialize(mask=True)


def _framed(**command: object) -> bytes:
    return _binary(ROOM_DATA + msgpack.encode(command.pop("type")) + msgpack.encode(command))


WIRE = Wire(_framed, answer=msgpack.encode("id"), refusal=ROOM_DATA + msgpack.encode("refused"))


async def open_race(port: int, script: Script) -> Race:
    first = await _reserve(port, "create/race")
    places = [first, *[await _reserve(port, f"joinById/{first['roomId']}") for _ in range(2)]]
    return Race(first["roomId"], [await _enter(port, place) for place in places], script, WIRE)


async def _reserve(port: int, how: str) -> Any:
    async with Conversation(port) as http:
        answer = await http.ask(
            f"POST /matchmake/{how}", "Content-Type: application/json", "Content-Length: 2", body=b"{}"
        )
    return json.loads(answer.body)


async def _enter(port: int, place: Any) -> LoadClient:
    client = await LoadClient.connect(port, "{processId}/{roomId}?sessionId={sessionId}".format_map(place))
    await client.next_frame()  # The room's JOIN_ROOM.
    client.transport.write(_binary(JOIN_ROOM) + _binary(PING))
    await client.next_frame()  # The ping's answer, so the room has seen that the client is in.
    return client
