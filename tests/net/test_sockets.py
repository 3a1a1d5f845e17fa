"""What the server does itself on top of websockets' framing."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from harness.http import UPGRADE, fetch, request
from solitaire_server.net import sockets
from solitaire_server.net.write_scheduler import AT_A_TIME
from tests.support.clients import agree

HELLO = '{"type":"hello","protocol":1}'


async def test_a_client_that_answers_pings_stays_and_one_that_does_not_is_dropped(serve, start_race, monkeypatch):
    node = await serve()
    ada, bo, _ = await start_race([node])
    monkeypatch.setattr(sockets, "PING_INTERVAL", 1)
    await ada.reconnect()
    await bo.reconnect()
    await ada.until(lambda: ada.presence.away_since == [None, None])
    bo.socket.transport.pause_reading()
    await ada.until(lambda: ada.presence.away_since[1])
    bo.socket.transport.abort()
    await ada.ask("draw")


async def test_a_request_that_never_ends_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(sockets, "PING_INTERVAL", 0.01)
    reader, writer = await asyncio.open_connection("127.0.0.1", (await serve()).port)
    writer.write(b"GET / HTTP/1.1\r\n")
    assert await reader.read() == b""
    writer.close()


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01 a TLS handshake\r\n\r\n",
        request("GET /", "Connection: close") + request("GET /ws", *UPGRADE),
        request("GET /ws") + b"\x89\x80\0\0\0\0",
    ],
    ids=["tls", "request after the last", "frame without an upgrade"],
)
async def test_an_odd_request_ends_its_connection_without_a_traceback(serve, caplog, sent):
    node = await serve()
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    writer.write(sent)
    assert b"HTTP/1.1 101" not in await reader.read()
    writer.close()
    assert (await fetch(node.port, "/healthz")).status == 200
    assert not caplog.records


async def test_fragments_make_one_message_and_text_must_be_utf_8(serve):
    async with open_socket((await serve()).ws_url) as socket:
        await socket.send([HELLO[:9], HELLO[9:]])
        assert json.loads(await socket.recv())["type"] == "welcome"
        await socket.send(b'"\xff"', text=True)
        with pytest.raises(ConnectionClosed, match="must be UTF-8"):
            await socket.recv()


async def test_frames_are_read_wherever_the_bytes_are_cut(serve):
    """The payload of the first is itself a whole frame, and must not be taken for one."""

    def frame(opcode, text):
        return Frame(opcode, text).serialize(mask=True)

    hello = frame(Opcode.TEXT, HELLO.encode())
    pieces = [bytes([0x82, 0x80 | len(hello), 0, 0, 0, 0]), hello, hello[:3], hello[3:], hello]
    node = await serve()
    async with open_socket(node.ws_url) as socket:
        for piece in pieces:
            socket.transport.write(piece)
            await fetch(node.port, "/healthz")  # By now the server has read the piece.
        answers = [json.loads(await socket.recv()) for _ in range(3)]
    assert "binary" in answers[0]["message"]
    assert answers[1]["type"] == "welcome"
    assert "already said hello" in answers[2]["message"]


async def test_a_flood_that_ends_with_a_close_causes_no_traceback(serve, caplog):
    async with open_socket((await serve(no_rate_limits=False)).ws_url) as socket:
        frames = [*[Frame(Opcode.PONG, b"")] * 300, Frame(Opcode.CLOSE, b"")]
        socket.transport.write(b"".join(frame.serialize(mask=True) for frame in frames))
        await socket.wait_closed()
    assert not caplog.records


async def test_commands_sent_far_ahead_or_just_before_closing_are_all_played(serve, start_race):
    ada, bo, _ = await start_race([await serve()])
    for number in range(100, 400):
        await ada.socket.send(json.dumps({"type": "draw", "id": number}))
        await asyncio.sleep(0)
    await ada.close()
    await bo.until(lambda: bo.snapshot.moves == 300)


async def test_a_crowd_gets_every_event_in_order_and_none_after_leaving(serve, start_race, connect):
    node = await serve()
    ada, bo, _ = await start_race([node])
    *crowd, last = [await connect(node) for _ in range(3 * AT_A_TIME)]
    for spectator in (*crowd, last):
        await spectator.join(ada.snapshot.room, "spectator")
    await asyncio.gather(*(racer.ask("draw") for _ in range(10) for racer in (ada, bo)), last.create("solo"))
    await agree(ada, bo, *crowd)
    await last.ask("draw")
    assert (crowd[-1].snapshot.moves, last.snapshot.moves) == (20, 1)


async def test_a_health_check_that_stops_writing_is_answered(serve):
    reader, writer = await asyncio.open_connection("127.0.0.1", (await serve()).port)
    writer.write(b"GET /healthz HTTP/1.1\r\n\r\n")
    writer.write_eof()
    assert (await reader.read()).startswith(b"HTTP/1.1 200")
    writer.close()


async def test_a_join_left_behind_by_a_closed_socket_takes_no_seat(serve, connect, monkeypatch):
    node, answered = await serve(), asyncio.Event()
    old = await connect(node)
    room = (await old.create("solo")).room

    async def slowly():
        await answered.wait()
        return []

    monkeypatch.setattr(node.app.leaderboard.top, "get", slowly)
    await old.socket.send(json.dumps({"type": "leaders", "id": 2}))
    await old.socket.send(json.dumps({"type": "join", "id": 3, "room": room}))
    await old.close()
    new = await connect(node, token=old.welcome.token)
    await new.join(room)
    answered.set()
    await fetch(node.port, "/healthz")  # Its write comes after any that the old socket makes.
    assert (await new.ask("draw")).moves == 1
