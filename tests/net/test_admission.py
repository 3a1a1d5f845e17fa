"""Origins, hosts and addresses, as browsers and proxies spell them."""

import pytest

from harness.http import UPGRADE
from solitaire_server.net import admission
from solitaire_server.net.limits import Limits
from tests.support.clock import ManualClock


@pytest.fixture
def handshake(call):
    async def handshake(node, *headers, host="cards.example"):
        return (await (await call(node)).ask("GET /ws HTTP/1.1", f"Host: {host}", *headers, *UPGRADE)).status

    return handshake


async def test_a_default_port_may_be_named_or_left_out(serve, handshake):
    node = await serve(origins="https://friend.example:443, http://other.example")
    for host, origin, status in [
        ("site:443", "https://site", 101),
        ("site:80", "http://site", 101),
        ("Site", "https://site:443", 101),
        ("[0:0::1]:443", "https://[::1]", 101),
        ("site:8443", "https://site:8443", 101),
        ("site", "https://friend.example", 101),
        ("site", "http://other.example:80", 101),
        ("site:443", "http://site", 403),
        ("site:8443", "https://site", 403),
        ("site", "https://site:8443", 403),
        ("site", "https://site.evil.example", 403),
        ("site", "https://evil.example@site", 403),
        ("site", "http://friend.example", 403),
    ]:
        assert await handshake(node, f"Origin: {origin}", host=host) == status, (host, origin)


async def test_refusals_are_logged_with_both_names_but_cannot_flood_the_log(serve, handshake, caplog):
    node = await serve(clock=ManualClock())
    for _ in range(20):
        assert await handshake(node, "Origin: https://site:8443", host="node1") == 403
    assert len(caplog.messages) == admission.REFUSALS_LOGGED.burst
    assert "the Origin 'https://site:8443' and the Host 'node1'" in caplog.messages[0]


@pytest.mark.parametrize(
    ("client", "same", "another"),
    [
        ("203.0.113.7:51234", "203.0.113.7", "203.0.113.8:51234"),
        ("[2001:db8::7]:51234", "2001:db8::7", "[2001:db8:0:1::7]:51234"),
        ("2001:db8::7:51234", "[2001:db8::7]", "2001:db8:0:1::7:51234"),
        ("[::ffff:203.0.113.7]:1", '"203.0.113.7:2"', "[::ffff:203.0.113.8]:1"),
        ("203.0.113.7:1, 10.0.0.1:2,", "198.51.100.1, 203.0.113.7", "203.0.113.8:1, 10.0.0.1:2,"),
    ],
)
async def test_a_forwarded_address_is_read_with_its_port(serve, handshake, monkeypatch, client, same, another):
    monkeypatch.setattr(admission, "Limits", lambda: Limits(connections=1))
    node = await serve(no_rate_limits=False, proxies="127.0.0.1, 10.0.0.0/8")
    statuses = [await handshake(node, f"X-Forwarded-For: {address}") for address in (client, same, another)]
    assert statuses == [101, 429, 101]
