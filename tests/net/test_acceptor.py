"""The listener is closed under a running server, as asyncio does on Windows after a reset."""

import asyncio

import pytest

from harness.http import fetch
from solitaire_server.net import acceptor
from tests.support.waiting import eventually


@pytest.fixture
async def servers(monkeypatch):
    """Those that the event loop has made."""
    made, loop = [], asyncio.get_running_loop()
    create = loop.create_server

    async def create_and_note(*arguments, **options):
        made.append(await create(*arguments, **options))
        return made[-1]

    monkeypatch.setattr(loop, "create_server", create_and_note)
    monkeypatch.setattr(acceptor, "CHECK_EVERY", 0.01)
    return made


@pytest.mark.parametrize("close", [asyncio.Server.close, lambda server: server._sockets[0].close()])
async def test_a_closed_listener_listens_again_and_games_go_on(servers, serve, connect, caplog, close):
    node = await serve()
    ada = await connect(node)
    await ada.create("solo")
    for closings in (1, 2):
        close(servers[-1])
        await eventually(lambda closings=closings: len(servers) > closings, seconds=5)
        assert (await fetch(node.port, "/healthz")).status == 200
        await ada.ask("draw")
    assert (await ada.reconnect()).moves == 2
    assert caplog.messages == [f"Port {node.port} was closed under the server. Opening it again."] * 2
