"""Each limit, from both sides. The clock stands still, so that no token bucket refills unasked."""

import asyncio
import json
import socket

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.http import fetch
from harness.offline_room import OfflineRoom, player
from solitaire_protocol.messages import Refusal
from solitaire_server.net.limits import Limits
from solitaire_server.rooms import seating
from solitaire_server.rooms.state import ENTRIES_TO_LEAVE, MOST_ENTRIES
from solitaire_server.runtime import replica
from tests.support.clients import agree, refusal
from tests.support.clock import ManualClock
from tests.support.waiting import eventually

HELLO = '{"type":"hello","protocol":1}'
LIMITS = Limits()


@pytest.fixture
async def node(serve, clock):
    return await serve(clock=clock, no_rate_limits=False)


@pytest.fixture
def raw(cleanup):
    async def raw(node, forwarded_for=None, **options):
        headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
        return await cleanup.enter_async_context(open_socket(node.ws_url, additional_headers=headers, **options))

    return raw


async def status_of(opening):
    try:
        await opening
    except InvalidStatus as turned_away:
        return turned_away.response.status_code
    return 101


async def answer_to(socket, frame):
    await socket.send(frame)
    return json.loads(await socket.recv())


async def test_frame_size(node, raw):
    socket = await raw(node)
    assert (await answer_to(socket, HELLO.ljust(4096)))["type"] == "welcome"
    with pytest.raises(ConnectionClosed, match="exceeds limit of 4096 bytes"):
        await answer_to(socket, HELLO.ljust(4097))


async def test_nesting(node, raw):
    def nested(depth):
        return HELLO[:-1] + ',"unknown":' + "[" * depth + "]" * depth + "}"

    socket = await raw(node)
    assert "recursion limit" in (await answer_to(socket, nested(201)))["message"]
    assert (await answer_to(socket, nested(199)))["type"] == "welcome"


async def test_time_to_say_hello(node, raw, clock):
    prompt, silent = await raw(node), await raw(node)
    clock.advance(9.9)
    assert (await answer_to(prompt, HELLO))["type"] == "welcome"
    clock.advance(0.1)
    assert "within 10 seconds" in await silent.recv()
    await silent.wait_closed()
    assert (await answer_to(prompt, '{"type":"ping","id":1}'))["type"] == "pong"


async def test_commands_come_in_bursts_of_120_and_then_40_a_second(node, connect, clock):
    ada = await connect(node)
    for allowed in (119, 40):  # Hello was one.
        await asyncio.gather(*(ada.ask("ping") for _ in range(allowed)))
        assert (await refusal(ada.ask("ping"))).code == "rate_limited"
        clock.advance(1)


async def test_a_racer_at_twenty_commands_a_second_is_never_limited(node, start_race, clock):
    ada, _, _ = await start_race([node])
    for _ in range(30):
        await asyncio.gather(*(ada.ask("draw") for _ in range(20)))
        clock.advance(1)
    assert ada.snapshot.moves == 600


async def test_connections_for_each_address(node, raw):
    sockets = [await raw(node) for _ in range(LIMITS.connections)]
    assert await status_of(raw(node)) == 429
    assert await status_of(raw(node, forwarded_for="198.51.100.7")) == 429  # No proxy is configured.
    await sockets[0].close()

    async def admitted():
        return await status_of(raw(node)) == 101

    await eventually(admitted)


async def test_a_forwarded_address_is_believed_only_as_far_as_our_proxies_wrote_it(serve, raw):
    node = await serve(clock=ManualClock(), no_rate_limits=False, proxies="127.0.0.1, 10.0.0.0/8")
    for number in range(LIMITS.connections):
        await raw(node, forwarded_for=f"2001:db8::{number:x}, 10.1.2.3")
    assert await status_of(raw(node, forwarded_for="198.51.100.7, 2001:db8::ffff")) == 429
    assert await status_of(raw(node, forwarded_for="2001:db8:0:1::1")) == 101
    assert await status_of(raw(node, forwarded_for="not an address")) == 101


async def test_new_players_for_each_address(node, connect, clock):
    for _ in range(LIMITS.identities.burst):
        await (last := await connect(node)).close()
    assert "too many new players" in (await refusal(connect(node))).message
    await connect(node, token=last.welcome.token)
    clock.advance(6)
    await connect(node)


async def test_new_rooms_for_each_address(node, connect, clock):
    for _ in range(LIMITS.rooms.burst // 20):
        pupil = await connect(node)
        await asyncio.gather(*(pupil.create("solo") for _ in range(20)))
    assert "too many new rooms" in (await refusal(pupil.create("solo"))).message
    clock.advance(0.5)
    await pupil.create("solo")


async def test_wrong_codes_for_each_address_do_not_lock_anyone_out_of_their_own_game(node, connect, clock):
    ada = await connect(node)
    room = (await ada.create("race")).room
    for _ in range(LIMITS.wrong_codes.burst // 20):
        guesser = await connect(node)
        assert {(await refusal(guesser.join("ZZZZZZ"))).code for _ in range(20)} == {"no_such_room"}
    assert "too many wrong room codes" in (await refusal(guesser.join(room))).message
    assert (await ada.reconnect()).seat == 0
    clock.advance(3)
    assert (await guesser.join(room)).seat == 1


async def test_spectators_in_a_room_are_counted_across_nodes(serve_pair, start_race, connect, monkeypatch):
    monkeypatch.setattr(replica, "MOST_SPECTATORS", 2)
    nodes = await serve_pair()
    ada, _, _ = await start_race(nodes)
    await (await connect(nodes[-1])).join(ada.snapshot.room, "spectator")
    await ada.until(lambda: ada.presence.spectators == 2)
    assert (await refusal((await connect(nodes[0])).join(ada.snapshot.room, "spectator"))).code == "room_full"
    assert (await ada.reconnect()).seat == 0


def test_entries_in_a_log_are_counted_for_each_seat():
    table = OfflineRoom("race").start()
    table.play("draw " * (MOST_ENTRIES - table.room.entries_by_seat[0]))
    assert "room for 10,000 moves" in table.refusal("draw")
    for _ in range(ENTRIES_TO_LEAVE):
        table.store(seating.sit(table.room, player(0), "c0", table.now))
    with pytest.raises(Refusal, match="log is full"):
        seating.sit(table.room, player(0), "c0", table.now)
    assert table.play("draw", 1).play("resign").result == ([1], "resigned")


async def test_only_our_own_pages_and_programs_may_connect(serve, raw):
    node = await serve(origins="https://Cards.example/")
    origins = [
        None,
        node.url.rstrip("/"),
        "https://cards.example",
        "https://evil.example",
        "null",
        "http://127.0.0.1:1",
    ]
    assert [await status_of(raw(node, origin=origin)) for origin in origins] == [101, 101, 101, 403, 403, 403]
    assert "default-src 'self'" in (await fetch(node.port, "/")).headers["Content-Security-Policy"]


@pytest.mark.parametrize("flood", [lambda socket: socket.send('{"type":"ping","id":1}'), lambda socket: socket.ping()])
async def test_a_client_that_floods_is_dropped_while_the_race_goes_on(node, start_race, flood):
    ada, bo, flooder = await start_race([node])

    async def flood_until_dropped():
        for _ in range(5000):
            await flood(flooder.socket)
            await asyncio.sleep(0)

    dropped, *_ = await asyncio.gather(flood_until_dropped(), ada.ask("draw"), bo.ask("draw"), return_exceptions=True)
    assert isinstance(dropped, ConnectionClosed)
    await ada.ask("draw")
    await agree(ada, bo)
    assert bo.snapshot.moves == 3


async def test_a_client_that_stops_reading_is_dropped_while_the_race_goes_on(serve, start_race, raw):
    node = await serve()
    ada, bo, _ = await start_race([node])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", node.port))
    sleeper = await raw(node, sock=narrow, close_timeout=0)
    join = json.dumps({"type": "join", "id": 1, "room": ada.snapshot.room, "role": "spectator"})
    await sleeper.send(HELLO)
    await sleeper.send(join)
    await ada.until(lambda: ada.presence.spectators == 2)
    sleeper.transport.pause_reading()

    async def ask_for_tables(count):
        for _ in range(count):
            await sleeper.send(join)
        await ada.ask("draw")

    await ask_for_tables(40)  # About 200 KB.
    assert ada.presence.spectators == 2
    with pytest.raises(ConnectionClosed):  # noqa: PT012 - it may be any round that meets the closed socket
        for _ in range(200):
            await ask_for_tables(40)
    await ada.until(lambda: ada.presence.spectators == 1)
    await bo.ask("draw")
    await agree(ada, bo)


async def test_an_idle_room_leaves_memory_and_comes_back_whole(node, connect, clock):
    ada = await connect(node)
    await ada.create("solo")
    await ada.ask("draw")
    await ada.close()
    [runner] = node.registry.runners.values()
    await eventually(lambda: runner.replica.room.clock.since is None)
    clock.advance(31)
    await eventually(lambda: not node.registry.runners)
    assert len((await ada.reconnect()).piles["0.waste"]) == 1
