"""SIGTERM. `stop` fails if a server takes more than five seconds. The rolling restart is in tests/hosting."""

import asyncio
import signal

from websockets.frames import CloseCode

from harness.redis_server import free_port


async def test_nothing_holds_up_a_server_that_is_told_to_stop(launch, races, redis, connect, cleanup):
    [node] = await launch(redis.url, metrics_port=free_port())
    under_way = await races([node])
    polite, deaf = await connect(node), await connect(node)
    await deaf.join(under_way.racers[0].client.snapshot.room, "spectator")
    deaf.socket.transport.pause_reading()
    cleanup.callback(deaf.socket.transport.abort)
    _, idle = await asyncio.open_connection("127.0.0.1", node.port)
    cleanup.callback(idle.close)
    await under_way.go_on()
    redis.process.send_signal(signal.SIGSTOP)

    await node.stop()
    await polite.socket.wait_closed()
    assert polite.socket.close_code == CloseCode.SERVICE_RESTART
