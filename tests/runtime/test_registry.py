"""A room that closes, or is lost, while it is being used."""

import json
import sqlite3
from contextlib import closing

from solitaire_server.runtime.context import UNATTENDED
from solitaire_server.runtime.scheduler import JobQueue
from tests.support.waiting import eventually


async def test_a_spectator_whose_room_closes_during_the_join_is_sent_off_to_come_back(serve, connect, clock):
    node = await serve(clock)
    ada, watcher = await connect(node), await connect(node)
    room = (await ada.create("solo")).room
    lock = node.registry.runners[room].replica._lock
    async with lock:
        node.registry.runners[room].keep_alive = lambda: joining.append(True)
        joining = []
        await watcher.socket.send(json.dumps({"type": "join", "id": 1, "room": room, "role": "spectator"}))
        await eventually(lambda: joining)
        await node.registry.close()
    await eventually(lambda: watcher.socket.close_code)


async def test_the_job_of_an_open_room_ends_if_the_store_has_lost_its_log(serve, connect, clock, tmp_path):
    node = await serve(clock, store=f"sqlite:///{tmp_path}/games.db")
    room = (await (await connect(node)).create("solo")).room
    jobs = JobQueue(node.app.store, clock, UNATTENDED, node.registry._attend)
    await jobs.schedule(room, clock.now())
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.execute("DELETE FROM lines")
    await jobs.run_now(room)
    assert await node.app.store.score(UNATTENDED, room) is None
