"""A move or a draw is answered by callbacks where it can be. Nobody may be able to tell."""

import asyncio
import json

import pytest

from solitaire_server.runtime.lock import Lock
from solitaire_server.runtime.replica import Replica
from tests.support.waiting import eventually


@pytest.fixture
async def node(serve, store_url, clock):
    return await serve(clock, store=store_url)


@pytest.fixture
async def ada(node, connect):
    """In a solo game, with nothing else under way in it."""
    ada = await connect(node)
    await ada.create("solo")
    await ada.ask("draw")
    return ada


@pytest.fixture
def held(node, monkeypatch):
    """Appends wait for `released`."""
    append, asked, released = node.app.store.append, asyncio.Event(), asyncio.Event()

    async def hold(*arguments):
        asked.set()
        await released.wait()
        return await append(*arguments)

    monkeypatch.setattr(node.app.store, "append", hold)
    yield asked, released
    released.set()


def replica_of(node, client):
    return node.registry.runners[client.snapshot.room].replica


async def at_rest(node, client):
    """A heartbeat that overlaps a move reads the log, and a move that meets that read takes a task."""
    runner = node.registry.runners[client.snapshot.room]
    await eventually(lambda: runner._woken._waiters and not runner._woken.is_set())


async def test_a_lone_draw_needs_no_task(node, ada, monkeypatch):
    await at_rest(node, ada)
    start_append, appends = node.app.store.start_append, []

    def note_append(*arguments):
        appends.append(start_append(*arguments))
        return appends[-1]

    monkeypatch.setattr(node.app.store, "start_append", note_append)
    assert (await ada.ask("draw")).moves == 2
    assert [isinstance(append, asyncio.Task) for append in appends] == [False]


async def test_what_is_sent_during_a_draw_is_answered_after_it(node, ada, held):
    asked, released = held
    answered = []

    async def ask(name):
        await ada.ask(name)
        answered.append(name)

    asking = [asyncio.create_task(ask("draw"))]
    await asked.wait()
    asking += [asyncio.create_task(ask(name)) for name in ("ping", "undo")]
    await eventually(lambda: len(next(iter(replica_of(node, ada).presence)).peer._inbox) == 2)
    released.set()
    await asyncio.gather(*asking)
    assert answered == ["draw", "ping", "undo"]


async def test_a_player_who_goes_during_a_draw_leaves_once_it_is_stored(node, ada, held):
    asked, released = held
    replica = replica_of(node, ada)
    [member] = replica.presence
    await ada.socket.send(json.dumps({"type": "draw", "id": 100}))
    await asked.wait()
    ada.socket.transport.abort()
    await eventually(lambda: not member.peer.has_session)
    assert replica.presence
    released.set()
    await eventually(lambda: not replica.presence)
    assert replica.room.last_ids == [100]


async def test_a_draw_lands_in_a_log_that_has_been_packed(node, ada):
    await node.app.store.pack(ada.snapshot.room)
    event = await ada.ask("draw")
    assert len(await node.app.store.read(ada.snapshot.room)) == event.seq


async def test_a_fault_in_a_draw_costs_its_player_the_connection_and_frees_the_room(node, ada, monkeypatch, caplog):
    await at_rest(node, ada)
    with monkeypatch.context() as fault:
        fault.setattr(Replica, "_apply", None)
        await ada.socket.send(json.dumps({"type": "draw", "id": 100}))
        await ada.socket.wait_closed()
    assert "A move has failed." in caplog.text
    await ada.reconnect()
    assert (await ada.ask("draw")).moves == 3


@pytest.mark.parametrize("is_handed_over", [False, True])
async def test_the_lock_goes_to_each_in_turn_and_skips_one_who_is_cancelled(is_handed_over):
    lock, served = Lock(), []

    async def use(name):
        async with lock:
            served.append(name)

    lock.take()
    first, *rest = [asyncio.create_task(use(name)) for name in "abc"]
    await eventually(lambda: len(lock._waiting or ()) == 3)
    for step in (lock.release, first.cancel) if is_handed_over else (first.cancel, lock.release):
        step()
    await asyncio.gather(*rest)
    assert (served, lock.is_held) == (["b", "c"], False)
