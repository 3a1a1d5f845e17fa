"""HTTP as RFC 9110 and RFC 9112 have it."""

import asyncio
import gzip
from email.utils import parsedate_to_datetime

import pytest
from websockets.frames import Frame, Opcode

from harness.http import UPGRADE, Conversation, request
from solitaire_server.net import limits, sockets
from solitaire_server.node import run_node
from solitaire_server.settings import Settings
from solitaire_server.time_source import TimeSource

HELLO = Frame(Opcode.TEXT, b'{"type":"hello","protocol":1}').serialize(mask=True)


@pytest.fixture
async def node(serve, caplog):
    yield await serve()
    assert not caplog.get_records("call")


@pytest.fixture
async def http(node, call):
    return await call(node)


async def test_one_connection_serves_request_after_request_and_then_becomes_a_socket(http):
    script = await http.ask("GET /main.js")
    assert parsedate_to_datetime(script.headers["Date"])
    assert (await http.ask("GET /main.js", f"If-None-Match: {script.headers['ETag']}")).status == 304
    assert (await http.ask("GET /nowhere")).status == 404
    assert (await http.ask("GET /healthz", "Connection: Upgrade", "Upgrade: h2c")).body == b"ok\n"
    assert (await http.ask("GET /ws", *UPGRADE, body=HELLO)).status == 101
    await http.reader.readuntil(b'"welcome"')


async def test_pipelined_requests_are_answered_in_order(http):
    paths = ["/healthz", "/main.js", "/nowhere.js"] * 600  # More than the server reads ahead.
    http.writer.write(b"\r\n".join(request(f"GET {path}") for path in paths))
    http.writer.write_eof()
    assert [(await http.answer()).status for _ in paths] == [200, 200, 404] * 600
    assert await http.is_closed()


async def test_a_request_may_come_a_byte_at_a_time(node, http, call):
    other = await call(node)
    for byte in request("GET /healthz"):
        http.writer.write(bytes([byte]))
        await other.ask("GET /version")  # By now the server has read the byte.
    assert (await http.answer()).status == 200


@pytest.mark.parametrize("sent", [["GET /healthz HTTP/1.0"], ["GET /healthz", "Connection: close"]])
async def test_a_client_that_will_not_keep_the_connection_is_answered_and_closed(http, sent):
    answer = await http.ask(*sent)
    assert (answer.status, answer.headers["Connection"], answer.body) == (200, "close", b"ok\n")
    assert await http.is_closed()


async def test_head_gets_the_headers_of_get_and_no_body(http):
    for path in ("/", "/main.js", "/healthz", "/nowhere", "/nowhere.js", "/qr.svg"):
        head, whole = await http.ask(f"HEAD {path}"), await http.ask(f"GET {path}")
        del head.headers["Date"], whole.headers["Date"]
        assert (head.status, head.headers.items()) == (whole.status, whole.headers.items())


async def test_options_and_refused_methods_say_what_is_allowed(http):
    statuses = {"OPTIONS /healthz": 204, "OPTIONS *": 204, "DELETE /": 405, "CONNECT cards.example:443": 405}
    for line, status in (statuses | {"BREW /": 501, "get /": 501}).items():
        answer = await http.ask(line)
        assert (answer.status, answer.headers["Allow"]) == (status, "GET, HEAD, OPTIONS")


async def test_a_body_is_skipped_and_never_taken_for_a_request(http):
    body = request("GET /nowhere") * 5000
    for line, status in [("POST /", 405), ("GET /healthz", 200)]:
        assert (await http.ask(line, f"Content-Length: {len(body)}", body=body)).status == status
    assert (await http.ask("GET /version")).status == 200


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        (["Transfer-Encoding: chunked"], b"2\r\nhi\r\n0\r\n\r\n"),
        (["Transfer-Encoding: chunked", "Content-Length: 3"], b"0\r\n\r\n"),
        (["Expect: 100-continue", "Content-Length: 2"], b""),
    ],
)
async def test_a_body_whose_end_is_in_doubt_ends_the_connection_after_the_answer(http, headers, body):
    assert (await http.ask("POST /", *headers, body=body)).status == 405
    assert await http.is_closed()


async def test_a_target_is_read_however_it_is_spelt(http):
    for target in ("http://cards.example/healthz", "HTTPS://[::1]:8000/healthz?a=b", "/%68ealthz"):
        assert (await http.ask(f"GET {target}")).body == b"ok\n"
    assert b"<base" in (await http.ask("GET http://cards.example")).body
    assert (await http.ask("GET http://other.example/ws", "Origin: http://other.example", *UPGRADE)).status == 101


@pytest.mark.parametrize("cookies", [["x" * 8700], ["x" * 60_000], ["x" * 100] * 300, ["näme=välue"]], ids=len)
async def test_other_sites_cookies_keep_nobody_from_the_page_or_the_socket(http, cookies):
    headers = [f"Cookie: {cookie}" for cookie in cookies]
    assert (await http.ask("GET /", *headers)).status == 200
    assert (await http.ask("GET /ws", *headers, *UPGRADE)).status == 101


async def test_gzip_is_sent_only_to_a_client_that_wants_it(http):
    whole = (await http.ask("GET /main.js")).body
    for wanted in ("gzip", "br, GZIP;q=0.5", "*", "x-gzip", "identity;q=0.1, gzip ; q=0.2"):
        assert gzip.decompress((await http.ask("GET /main.js", f"Accept-Encoding: {wanted}")).body) == whole
    for unwanted in ("gzip;q=0", "gzip; Q=0.000, *", "*;q=0", "", "br", "notgzip", "gzip;q=0.1, identity"):
        assert (await http.ask("GET /main.js", f"Accept-Encoding: {unwanted}")).body == whole


async def test_a_tag_is_found_in_a_list_and_in_either_strength(http):
    tag = (await http.ask("GET /main.js")).headers["ETag"]
    for tags, status in [(f'"a", {tag}', 304), (tag.removeprefix("W/"), 304), ("*", 304), ('"a"', 200)]:
        assert (await http.ask("GET /main.js", f"If-None-Match: {tags}")).status == status


@pytest.mark.parametrize(
    ("sent", "status", "cause"),
    [
        (["GET / HTTP/1.1"], 400, "Host"),
        (["GET /", "Host: another.example"], 400, "multiple Host"),
        (["GET / HTTP/1.1", "Host: a b"], 400, "The Host must be"),
        (["GET main.js"], 400, "The target must be"),
        (["GET /", "Cookie : secret"], 400, "illegal header line."),
        (["GET /", "Cookie: \x01"], 400, "control character"),
        (["POST /", "Content-Length: 1", "Content-Length: 2"], 400, "Content-Length"),
        (["POST /", "Transfer-Encoding: gzip"], 501, "Transfer-Encoding"),
        (["GET / HTTP/2.0"], 505, "HTTP/1.1"),
        (["GET /" + "x" * 9000], 414, "8 KiB"),
        (["GET /" + "x" * 200_000], 414, "8 KiB"),
        (["GET /", "Cookie: " + "x" * 66_000], 431, "cookies"),
        (["GET /", "Cookie: " + "x" * 1_000_000], 431, "cookies"),
        (["GET /ws"], 426, "WebSocket"),
        (["GET /ws HTTP/1.0", *UPGRADE], 505, "HTTP/1.0"),
        (["GET /ws", *UPGRADE[:-1]], 400, "Sec-WebSocket-Key"),
        (["GET /ws", *UPGRADE, "Content-Length: 2"], 400, "no body"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_bad_request_is_told_its_fault_and_closed(http, sent, status, cause):
    answer = await http.ask(*sent)
    assert answer.status == status
    assert cause in answer.body.decode()
    assert await http.is_closed()


async def test_a_connection_is_closed_when_idle_or_in_a_body_that_never_ends(node, call, monkeypatch):
    monkeypatch.setattr(sockets, "PING_INTERVAL", 0.5)
    idle, stuck = await call(node), await call(node)
    await asyncio.gather(idle.ask("GET /version"), stuck.ask("POST /", "Content-Length: 2"))
    assert await idle.is_closed()
    assert await stuck.is_closed()


async def test_past_the_cap_the_connection_that_has_been_idle_longest_makes_room(node, call, connect, monkeypatch):
    monkeypatch.setattr(limits, "MOST_HTTP", 2)
    player, first, second = await connect(node), await call(node), await call(node)
    for http in (second, first):
        await http.ask("GET /version")
    third = await call(node)
    assert await second.is_closed()
    assert [(await http.ask("GET /version")).status for http in (first, third)] == [200, 200]
    await player.ask("ping")


async def test_one_address_pushes_out_only_its_own_connections_and_a_proxy_has_no_cap(serve, call, monkeypatch):
    monkeypatch.setattr(limits, "MOST_HTTP_FROM_AN_ADDRESS", 1)
    node = await serve(no_rate_limits=False, proxies="127.0.0.1")
    *kept, pushed_out, last = [await call(node, source=f"127.0.0.{number}") for number in (1, 1, 2, 3, 3)]
    assert await pushed_out.is_closed()
    assert {(await http.ask("GET /version")).status for http in (*kept, last)} == {200}


async def test_a_node_that_stops_closes_idle_connections_and_answers_what_it_has_begun(
    sqlite_url, cleanup, monkeypatch
):
    asked = asyncio.Event()
    async with run_node(Settings(port=0, store=sqlite_url), TimeSource()) as node:
        idle, busy = [await cleanup.enter_async_context(Conversation(node.port)) for _ in range(2)]

        async def ping_until_the_node_stops():
            asked.set()
            assert await idle.is_closed()

        monkeypatch.setattr(node.app.context.store, "ping", ping_until_the_node_stops)
        busy.writer.write(request("GET /healthz"))
        await asked.wait()
    answer = await busy.answer()
    assert (answer.status, answer.headers["Connection"]) == (200, "close")
    assert await busy.is_closed()
