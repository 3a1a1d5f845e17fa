"""The cookie that holds a player's token: who may set it, and whom it identifies."""

import json
from http.cookies import SimpleCookie

import pytest
from websockets.asyncio.client import connect as open_socket

from harness.http import request

SITE = "http://cards.example"
FRIEND = "http://friend.example"


@pytest.fixture
async def node(serve, caplog):
    yield await serve(origins=[SITE, "https://cards.example", f"{SITE}:8001", FRIEND])
    assert not caplog.get_records("call")


@pytest.fixture
async def http(node, call):
    return await call(node)


async def put(http, token, *headers):
    return await http.ask("PUT /cookie", f"Content-Length: {len(token)}", *headers, body=token.encode())


async def cookie_for(http, token, origin=SITE):
    [cookie] = SimpleCookie((await put(http, token, f"Origin: {origin}")).headers["Set-Cookie"]).values()
    return cookie


@pytest.mark.parametrize("origin", [SITE, "https://cards.example"])
async def test_the_cookie_lasts_400_days_is_hidden_from_scripts_and_on_https_is_secure(http, origin):
    cookie, is_secure = await cookie_for(http, "abc123", origin), origin.startswith("https")
    assert (cookie.value, int(cookie["max-age"])) == ("abc123", 400 * 86_400)
    assert (cookie["httponly"], cookie["samesite"], cookie["domain"]) == (True, "Lax", "")
    assert (bool(cookie["secure"]), cookie.key.startswith("__Host-")) == (is_secure, is_secure)
    assert cookie["path"] == ("/" if is_secure else "")


async def test_only_the_sites_own_page_sets_it_and_only_to_a_token(http):
    for headers in (["Origin: http://elsewhere.example"], ["Origin: null"], []):
        answer = await put(http, "abc123", *headers)
        assert (answer.status, answer.headers["Set-Cookie"]) == (403, None)
    for token in ("", "a; Domain=example", "a\r\nb", "é", "a" * 129):
        answer = await http.ask(
            "PUT /cookie", f"Origin: {SITE}", f"Content-Length: {len(token.encode())}", body=token.encode()
        )
        assert (answer.status, answer.body) == (400, b"The body must be a player's token.\n")
    preflight = await http.ask("OPTIONS /cookie", f"Origin: {FRIEND}", "Access-Control-Request-Method: PUT")
    assert not [name for name in preflight.headers if name.lower().startswith("access-control")]


async def test_the_token_may_come_in_pieces_with_another_request_behind_it(http, node, call):
    other = await call(node)
    for piece in (request("PUT /cookie", f"Origin: {SITE}", "Content-Length: 6"), b"abc", b"123" + request("GET /")):
        http.writer.write(piece)
        await other.ask("GET /version")
    assert "=abc123;" in (await http.answer()).headers["Set-Cookie"]
    assert (await http.answer()).status == 200


async def test_it_identifies_only_a_hello_that_asks_for_it_from_the_site_that_set_it(node, http, connect):
    ada, bo = [(await connect(node)).welcome for _ in range(2)]
    cookie = await cookie_for(http, ada.token)
    headers = {"Cookie": f'odd={{"a": 1}}; nameless; {cookie.key}={cookie.value}; last=1'}

    async def player(origin, **hello):
        async with open_socket(node.ws_url, origin=origin, additional_headers=headers) as socket:
            await socket.send(json.dumps({"type": "hello", "protocol": 2} | hello))
            return json.loads(await socket.recv())["player"]

    assert await player(SITE, cookie=True) == ada.player
    assert await player(SITE, cookie=True, token=bo.token) == bo.player
    assert await player(SITE, cookie=True, token="mistyped") != ada.player
    assert await player(SITE) != ada.player
    for origin in (FRIEND, f"{SITE}:8001", "https://cards.example", None):
        assert await player(origin, cookie=True) != ada.player, origin


async def test_the_page_is_told_that_there_is_a_cookie_but_not_what_is_in_it(http):
    cookie = await cookie_for(http, "abc123")
    without = await http.ask("GET /stats")
    headers = f"Cookie: {cookie.key}=abc123", f"If-None-Match: {without.headers['ETag']}"
    page = (await http.ask("GET /stats", *headers)).body
    assert b'name="cookie" content=""' in without.body
    assert b'name="cookie" content="present"' in page
    assert b"abc123" not in page
