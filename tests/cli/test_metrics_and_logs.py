"""What an operator sees of a running server: metrics and logs."""

import json

import pytest

from harness.http import fetch
from harness.redis_server import RedisServer, free_port
from solitaire_server.settings import Settings
from tests.support.clients import refusal
from tests.support.waiting import eventually


async def test_metrics_are_off_by_default_and_never_on_the_public_port(serve):
    assert (Settings().metrics_port, Settings().metrics_host) == (None, "127.0.0.1")
    assert (await fetch((await serve()).port, "/metrics")).status == 404


async def test_metrics_count_what_happens(launch, sqlite_url, connect):
    [server] = await launch(sqlite_url, metrics_port=free_port())
    ada = await connect(server)
    await ada.create("solo")
    await ada.ask("draw")
    await refusal(ada.join("ZZZZZZ"))

    async def lag_is_measured():
        return (await server.metrics())["solitaire_loop_lag_seconds_count"]

    await eventually(lag_is_measured)
    shown = await server.metrics()
    for name in ("connections", "rooms", "moves_total", 'refusals_total{code="no_such_room"}'):
        assert shown[f"solitaire_{name}"] == 1
    assert shown["solitaire_store_seconds_count"] >= 3


@pytest.mark.parametrize("style", ["plain", "json"])
async def test_logs_tell_of_an_outage_and_hold_no_token_or_password(launch, connect, tmp_path, style):
    with RedisServer(tmp_path, "--requirepass", "hunter2") as redis:
        [server] = await launch(redis.url.replace("//", "//:hunter2@"), log_format=style)
        ada = await connect(server)
        await ada.create("solo")
        await ada.socket.send(f'{{"type": "hello", "token": "{ada.welcome.token}"')
        await ada.reconnect()
    await refusal(ada.ask("draw"))
    await server.stop()

    for told in ("Redis does not persist", "The store is unavailable", "Stopping"):
        assert told in server.output
    for secret in ("hunter2", ada.welcome.token):
        assert secret not in server.output
    if style == "json":
        assert all(set(json.loads(line)) == {"time", "level", "message"} for line in server.output.splitlines())
