"""Entering a room whose replica is closing."""

import json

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
