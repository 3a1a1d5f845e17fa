"""What a test can put on a page's socket: a position that no deal reaches quickly, or a slow line."""

import asyncio
import json

from solitaire_protocol.messages import Refusal
from solitaire_server.rooms import view


class OfflineServer:
    """Serves an `OfflineRoom` to one page. The engine still judges every move."""

    def __init__(self, table, seat=0):
        self.table, self.seat = table, seat

    async def open(self, serve, visit, **options):
        visitor = await visit(f"{(await serve()).url}r/{self.table.room.code}", socket=self.connect, **options)
        await visitor.reaches("playing")
        return visitor

    def connect(self, socket):
        self.socket = socket
        socket.on_message(lambda text: self.send(self.answer(json.loads(text))))

    def send(self, text):
        self.socket.send(text)

    def answer(self, command):
        match command["type"]:
            case "hello":
                return json.dumps({"type": "welcome", "player": "p0", "token": "secret", "name": "Ada"})
            case "ping":
                return json.dumps({"type": "pong", "id": command["id"], "at": self.table.now})
            case "place":
                return json.dumps({"type": "placing", "id": command["id"]})
            case "join":
                return view.snapshot(self.table.room, self.seat, self.table.now, command["id"]).model_dump_json()
        try:
            return self.play(command, self.seat)
        except Refusal as refusal:
            return refusal.as_answer(command["id"]).model_dump_json()

    def play(self, step, seat):
        return self.table.play([step], seat).events[-1].model_dump_json(exclude_none=True, by_alias=True)

    def rival_plays(self, steps):
        for step in steps.split():
            self.send(self.play(step, 1))


class SlowLine:
    """Keeps back what the page sends, from `hold()` to `release()`: any latency at all, without a clock."""

    held = None

    def connect(self, socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(text) if self.held is None else self.held.append((server, text)))

    def hold(self):
        self.held = []

    def release(self):
        held, self.held = self.held, None
        for server, text in held:
            server.send(text)


class LongLine:
    """Carries every frame in order, and takes 150 ms for the round trip."""

    ONE_WAY = 0.075

    def connect(self, socket):
        server = socket.connect_to_server()
        socket.on_message(self.delayed(server.send))
        server.on_message(self.delayed(socket.send))

    def delayed(self, send):
        on_the_way = []

        def carry(text):
            on_the_way.append(text)
            asyncio.get_running_loop().call_later(self.ONE_WAY, lambda: send(on_the_way.pop(0)))

        return carry


def unavailable_once(command, message):
    """Refuses the first command of a type in the server's place, and carries everything else."""
    refusals = [{"type": "refused", "code": "unavailable", "message": message}]

    def connect(socket):
        server = socket.connect_to_server()

        def carry(text):
            if f'"{command}"' in text and refusals:
                socket.send(json.dumps(refusals.pop() | {"id": json.loads(text)["id"]}))
            else:
                server.send(text)

        socket.on_message(carry)

    return connect
