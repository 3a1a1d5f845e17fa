"""Fixtures that seat clients at a race."""

import pytest


@pytest.fixture(params=["sqlite", "redis"])
def serve_pair(request, serve):
    """Where two players may meet: one node on SQLite, or two nodes on one Redis."""
    store = request.getfixturevalue("redis_url") if request.param == "redis" else None

    async def serve_pair(**chosen):
        if store:
            return [await serve(store=store, **chosen) for _ in range(2)]
        return [await serve(**chosen)] * 2

    return serve_pair


@pytest.fixture
def start_race(connect):
    """Ada on the first node; Bo and a spectator on the last."""

    async def start_race(nodes, **options):
        ada, bo = await connect(nodes[0], name="Ada"), await connect(nodes[-1], name="Bo")
        watcher = await connect(nodes[-1])
        room = (await ada.create("race", **options)).room
        await bo.join(room)
        await watcher.join(room, "spectator")
        await ada.ask("ready")
        await bo.ask("ready")
        for client in (ada, bo, watcher):
            await client.until(lambda client=client: client.snapshot.phase == "playing")
        return ada, bo, watcher

    return start_race
